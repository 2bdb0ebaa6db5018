#include "tests/fuzz/parsers.h"
#include "tests/support/support.h"

#include <QDir>

using namespace loadline::test;

class FuzzFindingsTest : public QObject {
    Q_OBJECT

private slots:
    /// A file under inputs/ is a seed, or once broke the parser that its name starts with.
    static void everyInputIsReadOrRefused() {
        const QFileInfoList files =
            QDir(sourceFile("tests/fuzz/inputs").c_str()).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            QVERIFY_THROWS_NO_EXCEPTION(
                parsers().at(file.fileName().section('-', 0, 0).toStdString())(
                    contentOf(file.filePath().toStdString())));
        }
    }
};

QTEST_APPLESS_MAIN(FuzzFindingsTest)
#include "tst_fuzz_findings.moc"
