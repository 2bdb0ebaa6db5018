#include "engine/core/names.h"
#include "engine/training/megatron_flags.h"
#include "engine/training/rules.h"
#include "tests/support/training.h"

#include <QTemporaryDir>

#include <random>

using namespace loadline;
using namespace loadline::test;
using namespace loadline::training;

namespace {

const std::string llama = "'model': 'Llama-3.1-8B', 'gpu': 'H100', 'num_gpus': 8, ";

Result<std::string> commandOf(const std::string& members) {
    return trainRequest(members).and_then([](const TrainRequest& request) {
        return layoutOf(request).and_then([&](const training::Layout& layout) {
            return megatronCommand(request.setup, layout, request.tokens);
        });
    });
}

/// The command on one line.
QString textOf(const std::string& members) {
    return QString::fromStdString(replaced(commandOf(members).value(), " \\\n  ", " "));
}

} // namespace

class MegatronLaunchTest : public QObject {
    Q_OBJECT

private slots:
    static void aCommandHoldsTheWholeRun() {
        const QString command = textOf(llama + "'tp': 2, 'global_batch': 64, 'tokens': 1e9");
        for (const char* part :
             {"export CUDA_DEVICE_MAX_CONNECTIONS=1\n",
              "torchrun --standalone --nproc-per-node 8 pretrain_gpt.py", "--num-layers 32",
              "--ffn-hidden-size 14336", "--num-query-groups 8", "--normalization RMSNorm",
              "--tokenizer-model meta-llama/Llama-3.1-8B", "--padded-vocab-size 128256",
              "--train-iters 3815", "--lr 3e-4", "--attention-dropout 0 --hidden-dropout 0",
              "--data-path \"${DATA_PATH:?}\""}) {
            VERIFY_HAS(command, part);
        }
        VERIFY_HAS(textOf(llama + "'task': 'sft'"), "--pretrained-checkpoint");
        VERIFY_HAS(textOf("'model': 'Qwen3-8B', 'gpu': 'H100', 'num_gpus': 12"),
                   "--nnodes 2 --nproc-per-node 6");
    }

    static void aCheckpointsFactorsArePassed() {
        VERIFY_HAS(textOf(llama + "'task': 'sft'"), "--use-rope-scaling --rope-scaling-factor 8 ");
        const std::string cluster = "'gpu': 'H200', 'num_gpus': 256, 'task': 'sft', 'model': ";
        VERIFY_HAS(textOf(cluster + "'Llama-3.2-1B'"), "--rope-scaling-factor 32 ");
        VERIFY_HAS(textOf(cluster + "'GLM-4.5'"), "--moe-router-topk-scaling-factor 2.5 ");
        QVERIFY(!textOf(cluster + "'GLM-4.5-Air'").contains("topk-scaling-factor"));
    }

    static void shardedWeightsGetTheirFormatAndQueues() {
        const QString command = textOf(llama + "'tp': 2, 'zero_stage': 3");
        VERIFY_HAS(command, "--ckpt-format fsdp_dtensor");
        VERIFY_HAS(command, "CUDA_DEVICE_MAX_CONNECTIONS=8");
    }

    static void recomputedLayersGetNoGraphs() {
        const std::string job = llama + "'options': ['comm_overlap'], ";
        VERIFY_HAS(textOf(job + "'recompute': 'none'"), "--cuda-graph-impl");
        QVERIFY(!textOf(job + "'recompute': 'full'").contains("graph"));
        QVERIFY(!textOf(llama + "'tp': 2, 'options': ['comm_overlap', 'deterministic']")
                     .contains("--tp-comm-overlap"));
    }

    static void theForkGetsItsOwnFlagsAndConfig() {
        const std::string job =
            "'model': 'Meta-Llama-3-8B-Instruct', 'gpu': 'H100', 'num_gpus': 8, "
            "'framework': 'megatron-deepspeed', 'pp': 2, 'tp': 2";
        const QString command = textOf(job);
        VERIFY_HAS(command, "--deepspeed --zero-stage 1");
        VERIFY_HAS(command, "--num-key-value-heads 8");
        QVERIFY(!command.contains("expert") && !command.contains("account-for"));
        const QTemporaryDir folder;
        const QString script = "cd \"$1\"; DATA_PATH=d SAVE_PATH=s; torchrun() { cat ./*.json; }\n";
        const Finished shown = run("bash", {"-euc", script + command, "bash", folder.path()});
        QCOMPARE(shown.json()["zero_optimization"]["stage"].toInt(), 1);
        QCOMPARE(shown.json()["train_batch_size"].toInt(), 4);
    }

    static void whatTheScriptCannotExpressGetsNoCommand() {
        VERIFY_HAS(errorsOf(commandOf(llama + "'task': 'lora', 'framework': 'megatron'")),
                   "Megatron-Bridge");
        VERIFY_HAS(errorsOf(commandOf(llama + "'framework': 'fsdp'")), "knows no command");
        for (const std::string model : {"gemma-2-9b", "NVIDIA-Nemotron-Nano-9B-v2"}) {
            VERIFY_HAS(errorsOf(commandOf("'gpu': 'H100', 'model': '" + model + "'")),
                       "cannot describe");
        }
        TrainRequest request = trainRequest(llama + "'tp': 1").value();
        request.setup.model.shape.normsPerLayer = 4;
        QVERIFY(!megatronLaunch(request.setup, layoutOf(request).value(), 1e9));
    }

    static void noCommandTrainsAnotherFunction() {
        VERIFY_HAS(errorsOf(commandOf("'gpu': 'H100', 'model': 'DeepSeek-V3.1'")),
                   "config: rope_scaling, n_group.");
        VERIFY_HAS(errorsOf(commandOf("'gpu': 'H100', 'model': 'gpt-oss-20b'")), "rope_scaling");
        VERIFY_HAS(errorsOf(commandOf(llama + "'framework': 'megatron-deepspeed'")),
                   "rope_scaling");
    }

    static void whatMegatronRejectsIsRefused_data() {
        QTest::addColumn<QString>("request");
        QTest::addColumn<QString>("message");
        const auto row = [](const std::string& request, const char* message) {
            QTest::newRow(message) << QString::fromStdString(request) << message;
        };
        const std::string fork = llama + "'framework': 'megatron-deepspeed', ";
        const std::string oss = "'model': 'gpt-oss-20b', 'gpu': 'H100', 'num_gpus': 8, ";
        row(llama + "'zero_stage': 3, 'optimizer': 'muon'", "only with Adam. The nearest valid");
        row(llama + "'options': ['deterministic', 'fused_loss']", "excludes the fused loss");
        row(llama + "'options': ['deterministic', 'tp_overlap']", "excludes overlapping TP");
        row(llama + "'optimizer': 'muon', 'precision': 'fp16'", "Muon does not run in FP16");
        row(llama + "'optimizer': 'muon', 'options': ['optimizer_offload']", "offloads only Adam");
        row(llama + "'zero_stage': 0, 'options': ['optimizer_offload']", "sharded optimizer");
        row(llama + "'recompute': 'full', 'options': ['activation_offload']", "cannot combine");
        row(llama + "'cp': 2, 'attention': 'unfused'", "needs flash attention");
        row(llama + "'cp': 4, 'tp': 2, 'seq_len': 4104, 'precision': 'fp8_cs'", "multiple of 16");
        row("'model': 'Qwen2.5-3B', 'gpu': 'H100', 'cp': 4, 'options': ['cp_all_to_all']",
            "key-value heads (2)");
        row(oss + "'etp': 2", "experts that have biases");
        row(oss + "'cp': 2", "attention sinks");
        row("'model': 'Qwen3-Next-80B-A3B', 'gpu': 'H100', 'tp': 4, 'cp': 8", "head groups (16)");
        row("'model': 'Qwen3-0.6B', 'gpu': 'V100', 'attention': 'flash'", "does not run on");
        const std::string core = llama + "'framework': 'megatron', ";
        row(core + "'optimizer': 'adam_8bit'", "does not have: adam_8bit");
        row(core + "'task': 'qlora', 'options': ['chunked_loss']",
            "does not have: qlora, chunked_loss");
        row(core + "'recompute': 'selective_op'", "does not have: selective_op. The nearest valid");
        row(fork + "'task': 'lora'", "does not have: lora");
        row(fork + "'options': ['compile']", "does not have: compile");
        row(fork + "'pp': 2, 'vp': 2", "takes no vp or cp");
        row(fork + "'pp': 2, 'zero_stage': 2", "in a pipeline");
        row(fork + "'precision': 'fp8_cs'", "only in BF16 or FP16");
    }

    static void whatMegatronRejectsIsRefused() {
        QFETCH(QString, request);
        QFETCH(QString, message);
        VERIFY_HAS(errorsOf(commandOf(request.toStdString())), message);
    }

    static void anUnnamedFrameworkIsOneThatHasTheSettings() {
        const auto frameworkOf = [](const char* more) {
            return trainRequest(llama + more).value().setup.method.framework;
        };
        QCOMPARE(frameworkOf("'optimizer': 'muon'"), Framework::Megatron);
        QCOMPARE(frameworkOf("'optimizer': 'adam_8bit'"), Framework::Transformers);
        QCOMPARE(frameworkOf("'options': ['chunked_loss'], 'tp': 2"), Framework::Torchtitan);
        QCOMPARE(frameworkOf("'recompute': 'selective_op'"), Framework::Torchtitan);
    }

    static void noSearchResultBreaksARule() {
        std::mt19937 random(13);
        int results = 0;
        for (int round = 0; round < 40; ++round) {
            Setup setup = trainRequest(std::string("'gpu': 'H200', 'num_gpus': 16, 'model': ") +
                                       (round % 2 == 0 ? "'Qwen3-8B'" : "'gpt-oss-20b'"))
                              ->setup;
            setup.method.optimizer = round % 4 < 2 ? Optimizer::Muon : Optimizer::AdamMixed;
            for (int field = 0; field < optionsSchema().size(); ++field) {
                optionsSchema().set(setup.method.options, field, random() % 4 == 0);
            }
            for (const Prediction& one :
                 search(setup, {}, Predictor(setup, tunedFor(setup))).fastest) {
                QCOMPARE(brokenRule(setup, one.layout), Rule::None);
                QVERIFY(one.layout.zeroStage < 2 || setup.method.optimizer != Optimizer::Muon);
                ++results;
            }
        }
        QCOMPARE_GT(results, 500);
    }
};

QTEST_APPLESS_MAIN(MegatronLaunchTest)
#include "tst_megatron_launch.moc"
