#include "engine/workbench/project_file.h"
#include "engine/workbench/project_paths.h"
#include "tests/support/support.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

using namespace loadline;
using namespace loadline::test;

namespace {

QJsonObject objectOf(const std::string& text) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

/// The places of `earlier` whose values `now` lacks. It may have further keys.
QStringList lostValues(const QJsonValue& earlier, const QJsonValue& now, const QString& place) {
    QStringList lost;
    if (earlier.isObject()) {
        for (const QString& key : earlier.toObject().keys()) {
            lost += lostValues(earlier[key], now[key], place + "." + key);
        }
    } else if (earlier.isArray() && earlier.toArray().size() == now.toArray().size()) {
        for (qsizetype index = 0; index < earlier.toArray().size(); ++index) {
            lost += lostValues(earlier[index], now[index], place + "." + QString::number(index));
        }
    } else if (earlier != now) {
        lost += place;
    }
    return lost;
}

void verifyWhole(const std::string& path) {
    const Result<Imported> imported = importFile(path);
    VERIFY_OK(imported);
    QCOMPARE(described(imported->warnings), "");
    const QJsonObject now = objectOf(projectText(withPathsFor(path, imported->project)));
    QCOMPARE(lostValues(objectOf(contentOf(path)), now, {}).join(" "), ".version");
}

} // namespace

class ReleasedFilesTest : public QObject {
    Q_OBJECT

private slots:
    static void theFixtureOfVersion1KeepsEveryValue() {
        verifyWhole(fixture("version-1.loadline"));
    }

    static void filesSavedByAReleaseKeepEveryValue() {
        NEEDS_DATA();
        const QFileInfoList files = QDir(QString::fromStdString(dataFile("../released/version-1")))
                                        .entryInfoList({"*.loadline"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            verifyWhole(file.filePath().toStdString());
        }
    }
};

QTEST_GUILESS_MAIN(ReleasedFilesTest)
#include "tst_released_files.moc"
