#include "engine/loss/curves.h"
#include "engine/pilot/cpu_machine.h"
#include "engine/pilot/pilot.h"
#include "engine/pilot/pilot_sheet.h"
#include "tests/support/support.h"

using namespace loadline;
using namespace loadline::pilot;
using namespace loadline::test;

class PilotTest : public QObject {
    Q_OBJECT

private slots:
    static void theFirstStepsMatchTheBaseline() {
        for (const Settings& settings :
             {Settings{.steps = 4}, Settings{.dtype = Dtype::Float32, .top = 1, .steps = 2},
              Settings{.dtype = Dtype::Float16, .experts = 1, .steps = 2}}) {
            CpuMachine cpu;
            const Agreement agreement = agreementOf(train(settings, cpu)).value();
            QCOMPARE(agreement.steps, settings.steps);
            QVERIFY2(!agreement.departsAt, qPrintable(QString::number(agreement.largestGap)));
        }
    }

    static void theBuiltInBaselineIsThePublishedOne() {
        NEEDS_DATA();
        const Project project = importFile(dataFile("loss/tutel-baseline.json")).value().project;
        for (const LossRun& run : project.list<LossSet>().at(0).runs) {
            Settings settings;
            for (const char* key : {"dtype", "top", "experts"}) {
                VERIFY_OK(settingsSchema().parse(settings, key, loss::settingsOf(run)[key]));
            }
            QVERIFY(std::ranges::equal(
                baselineFor(settings).losses, loss::lossOf(run)->values,
                [](double one, double other) { return std::abs(one - other) < 1e-6; }));
        }
    }

    static void everyInstructionSetAgrees() {
        for (const CpuKernels& kernels : usableKernels()) {
            for (const Dtype dtype : {Dtype::Float64, Dtype::Float32, Dtype::Float16}) {
                CpuMachine machine(3, kernels);
                QVERIFY2(agreesWithCpu(machine, dtype), kernels.name);
            }
        }
    }

    static void aMachineThatMiscomputesIsCaught() {
        struct Faulty : CpuMachine {
            using CpuMachine::run;
            void run(const Pass& pass) override {
                if (pass.kind != PassKind::Mask) {
                    CpuMachine::run(pass);
                }
            }
        } faulty;
        QVERIFY(!agreesWithCpu(faulty, Dtype::Float64));
        Pilot pilot{"Pilot", {.steps = 2}};
        pilot.outcome = train(pilot.settings, faulty);
        VERIFY_HAS(pilotSheet(pilot).findings[0].text.render().c_str(),
                   "differs from the baseline at step 1");
    }
};

QTEST_APPLESS_MAIN(PilotTest)
#include "tst_pilot.moc"
