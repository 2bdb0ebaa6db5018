#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/headed_table.h"
#include "engine/project/allocation.h"
#include "tests/support/support.h"

using namespace loadline;
using namespace loadline::test;

namespace {

HeadedTable sharedTable(const std::string& name) {
    return HeadedTable::find(readTextFile(dataFile("gpus/" + name)).and_then(parseTable).value(),
                             {"name"})
        .value();
}

} // namespace

class GpusTest : public QObject {
    Q_OBJECT

private slots:
    static void gpusAnswerToUsualSpellings() {
        using Pair = std::pair<const char*, const char*>;
        for (const auto& [spelling, name] : {Pair{"H100-SXM", "H100"},
                                             {"h100 80gb", "H100"},
                                             {"NVIDIA H100 80GB HBM3", "H100"},
                                             {"H100-96GB-HBM2e", "H100 96GB"},
                                             {"NVIDIA A100-SXM4-40GB", "A100 40GB"},
                                             {"A100 SXM 40 GB", "A100 40GB"},
                                             {"A100-SXM4-80GB", "A100 80GB"},
                                             {"A100-80GB", "A100 80GB"},
                                             {"Tesla V100-SXM2-32GB", "V100 32GB"},
                                             {"V100", "V100 32GB"},
                                             {"NVIDIA GeForce RTX 4090", "RTX 4090"},
                                             {"RTX-6000-Ada", "RTX 6000 Ada"},
                                             {"Ascend-64GB", "Ascend 910B"},
                                             {"H200 SXM", "H200"},
                                             {"AMD Instinct MI300X", "MI300X"},
                                             {"NVIDIA H100 PCIe", "H100 PCIe"},
                                             {"Tesla V100-PCIE-16GB", "V100 PCIe 16GB"},
                                             {"NVIDIA RTX 6000 Ada Generation", "RTX 6000 Ada"},
                                             {"NVIDIA B300 SXM6 AC", "B300"},
                                             {"NVIDIA A800-SXM4-80GB", "A800 80GB"},
                                             {"NVIDIA H20-3e", "H20 141GB"},
                                             {"GB300", "GB300"},
                                             {"VR200", "VR200"}}) {
            QCOMPARE(findGpu(spelling).value_or(Gpu()).name, name);
        }
        VERIFY_HAS(errorsOf(findGpu("H10O")), "Did you mean “H100”");
        // A laptop's chip is slower and smaller than the card, so it must not pass for it.
        QVERIFY(!findGpu("NVIDIA GeForce RTX 4090 Laptop GPU"));
        for (const Gpu& gpu : builtInGpus()) {
            QCOMPARE(findGpu(gpu.name)->name, gpu.name);
        }
    }

    static void everyPublishedGpuHasItsFiguresUnderEachName() {
        NEEDS_DATA();
        const HeadedTable table = sharedTable("gpus.csv");
        QCOMPARE_GT(countOf(table.rows()), 25);
        for (const TableRow& row : table.rows()) {
            const auto number = [&](const char* key) {
                return parseNumber(table.cell(row, key)).value_or(0);
            };
            for (const std::string& name : splitAt(table.cell(row, "aliases"), ';')) {
                const Result<Gpu> gpu = findGpu(name);
                VERIFY_OK(gpu);
                QCOMPARE(gpu->name, table.cell(row, "name"));
                QCOMPARE(gpu->memoryGib, number("memory_gib"));
                QCOMPARE(gpu->memoryGbPerS, number("memory_gb_per_s"));
                QCOMPARE(gpu->tflops16, number("tflops_16bit"));
                QCOMPARE(gpu->computeCapability.value_or(0), number("compute_capability"));
                // Most machines lack the bridge that a card's NVLink needs.
                QCOMPARE(gpu->nvlinkGbPerS, contains(table.cell(row, "note"), "bridge")
                                                ? 0
                                                : number("nvlink_gb_per_s"));
            }
        }
    }

    static void aListPriceNeedsThreeProviders() {
        NEEDS_DATA();
        const HeadedTable table = sharedTable("prices.csv");
        QCOMPARE_GT(countOf(table.rows()), 30);
        for (const TableRow& row : table.rows()) {
            const Price price = priceOf({}, findGpu(table.cell(row, "name")).value());
            QCOMPARE(price.placeholder, parseNumber(table.cell(row, "providers")) < 3.0);
            if (!price.placeholder) {
                QCOMPARE(price.perGpuHour, parseNumber(table.cell(row, "median_usd")));
                QCOMPARE(price.list->lowest, parseNumber(table.cell(row, "lowest_usd")));
                QCOMPARE(price.list->highest, parseNumber(table.cell(row, "highest_usd")));
            }
        }
    }

    static void aPriceSaysWhereItComesFrom() {
        const auto said = [](const Allocation& allocation) {
            const Price price = priceOf(allocation, findGpu(allocation.gpu).value());
            return QString::fromStdString(priceAssumption(price, "Pool").render());
        };
        VERIFY_HAS(said({.gpu = "H100"}),
                   "median of 13 providers, who asked $2.69 to $12.29 on demand in 2026-11");
        VERIFY_HAS(said({.gpu = "RTX 4090"}), "placeholder");
        QCOMPARE(said({.gpu = "H100", .price = 2}), "“Pool” costs $2.00 per GPU-hour.");
    }
};

QTEST_GUILESS_MAIN(GpusTest)
#include "tst_gpus.moc"
