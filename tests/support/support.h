#pragma once

#include "engine/serving/curve.h"
#include "engine/workbench/areas.h"
#include "engine/workbench/examples.h"
#include "engine/workbench/import.h"
#include "engine/workbench/workbench.h"

#include <QJsonDocument>
#include <QTest>

#include <cmath>

namespace loadline::test {

/// A file under tests/fixtures.
std::string fixture(const std::string& name);
std::string sourceFile(const std::string& name);
QString program(const QString& name);

/// A path in the public reference data, which may be absent.
std::string dataFile(const std::string& name = {});
bool hasData();

std::string contentOf(const std::string& path);
void writeFile(const std::string& path, const std::string& content);

/// All problems as the user would read them.
QString described(const Problems& problems);

template <class T>
QString errorsOf(const Result<T>& result) {
    return result ? QString() : described(result.error());
}

// These three import with the built-in importers.
Result<Imported> importText(const TextFile& file, const Project& known = {});
Result<Imported> importFile(const std::string& path, const Project& known = {},
                            const Monitor& monitor = {});
Result<Merged> importFiles(const std::vector<std::string>& paths, const Project& project,
                           const Monitor& monitor = {}, const std::string& inView = {});

Result<Imported> importString(const std::string& text, const std::string& name = "input.json");

/// Gives a workbench with all areas, and a cache of its own. The project must outlive it.
Workbench workbenchOf(const Project& project);

/// A catalogue model on a catalogue GPU.
Replica replica(const std::string& model, const std::string& gpu,
                const ServingSettings& settings = {}, const Fabric& fabric = {});

struct Finished {
    int status = -1;
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

/// Runs a program to its end, with no display.
Finished run(const QString& path, const QStringList& arguments, const QByteArray& input = {});

} // namespace loadline::test

#define NEEDS_DATA()                                                                               \
    do {                                                                                           \
        if (!loadline::test::hasData()) {                                                          \
            QVERIFY2(!qEnvironmentVariableIsSet("LOADLINE_REQUIRE_DATA"),                          \
                     "The reference data is absent.");                                             \
            QSKIP("The reference data is absent; set LOADLINE_DATA_DIR to run this test.");        \
        }                                                                                          \
    } while (false)

#define VERIFY_OK(result)                                                                          \
    do {                                                                                           \
        const auto& verified = (result);                                                           \
        QVERIFY2(verified.has_value(), qPrintable(loadline::test::errorsOf(verified)));            \
    } while (false)

#define VERIFY_HAS(text, part)                                                                     \
    QVERIFY2(QString(text).contains(QString(part)), qPrintable(QString(text)))

/// Within a share of the expected value.
#define VERIFY_NEAR(actual, expected, share)                                                       \
    QVERIFY2(std::abs((actual) - (expected)) <= (share) * std::abs(expected),                      \
             qPrintable(QString("%1, not %2").arg(double(actual)).arg(double(expected))))
