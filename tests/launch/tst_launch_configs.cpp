#include "engine/catalog/catalog.h"
#include "engine/launch/config_jobs.h"
#include "engine/launch/formats/config_files.h"
#include "engine/launch/formats/launch_request.h"
#include "engine/launch/launch_section.h"
#include "engine/launch/save.h"
#include "engine/project/items.h"
#include "engine/rl/formats/rl_request.h"
#include "engine/rl/rejections.h"
#include "engine/training/formats/train_request.h"
#include "engine/workbench/project_file.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

#include <random>

using namespace loadline;
using namespace loadline::launch;
using namespace loadline::test;

namespace {

constexpr const char* factoryYaml = R"(model_name_or_path: Qwen/Qwen3-8B
hf_hub_token: hf_secret
stage: sft
finetuning_type: lora
cutoff_len: 1024
per_device_train_batch_size: 2
gradient_accumulation_steps: 4
bf16: true
)";

constexpr const char* zero2Json =
    R"({"zero_optimization": {"stage": 2}, "train_batch_size": "auto"})";

Result<Interpretation> read(const std::vector<TextFile>& files) {
    Problems warnings;
    return readConfig(files, OtherConfigs::Ignored, warnings).and_then(interpret);
}

QJsonObject objectOf(const std::string& text) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

JsonView viewOf(const QJsonObject& object) {
    return parseJson({"request.json", QJsonDocument(object).toJson().toStdString()}).value();
}

/// Returns the keys in which `got` departs from `wanted`, with the values that it has.
QString departures(const QJsonObject& wanted, const QJsonObject& got) {
    QJsonObject wrong;
    for (const QString& key : wanted.keys()) {
        const bool isRight = wanted[key].isObject()
                                 ? departures(wanted[key].toObject(), got[key].toObject()).isEmpty()
                                 : wanted[key] == got[key];
        if (!isRight) {
            wrong[key] = got.contains(key) ? got[key] : QJsonValue();
        }
    }
    return wrong.isEmpty() ? QString() : QJsonDocument(wrong).toJson(QJsonDocument::Compact);
}

class Dice {
public:
    QJsonValue of(const QJsonArray& values) {
        return values[static_cast<qsizetype>(m_engine() % values.size())];
    }
    bool flag() { return m_engine() % 2 == 0; }

private:
    std::mt19937 m_engine{7};
};

QJsonObject fineTuningRequest(Dice& dice, Tool tool) {
    QJsonObject request{
        {"model", dice.of({"Qwen/Qwen3-8B", "meta-llama/Llama-3.2-1B", "google/gemma-2-9b"})},
        {"trainer", keyOf(tool).c_str()},
        {"task", dice.of({"sft", "lora", "qlora"})},
        {"num_gpus", dice.of({1, 2, 4, 8, 16})},
        {"micro_batch", dice.of({1, 2, 6})},
        {"accumulation_steps", dice.of({1, 3, 16})},
        {"seq_len", dice.of({512, 3000, 32768})},
        {"epochs", dice.of({1, 2.5})},
        {"recompute", dice.of({"none", "full"})},
        {"attention", dice.of({"flash", "flash", "unfused"})},
        {"framework", dice.of({"transformers", "deepspeed"})}};
    const bool isDeepSpeed = request["framework"] == "deepspeed";
    request["zero_stage"] = isDeepSpeed ? dice.of({0, 1, 2, 3}) : dice.of({0, 2, 3});
    if (request["zero_stage"] == 3 && dice.flag()) {
        request["optimizer_offload"] = true;
        request["parameter_offload"] = true;
    }
    if (request["task"] != "sft") {
        request["lora_rank"] = dice.of({4, 64});
        request["lora_targets"] =
            dice.of({"q", "q, v", "o, up, down", "q, k, v, o, gate, up, down"});
        request["trainable_embeddings"] = dice.flag();
    }
    if (request["task"] != "sft" || isDeepSpeed) {
        request["optimizer"] = dice.of({"adam_mixed", "adam_8bit"});
    } else {
        // Axolotl trains unsharded weights as it loaded them.
        const bool isNarrow = tool == Tool::Axolotl && request["zero_stage"] == 0;
        request["optimizer"] = isNarrow ? "adam_bf16" : "adam_mixed";
    }
    // TRL evaluates on a split of the data, whose size no config gives.
    if (dice.flag() && tool != Tool::Trl) {
        request["eval_examples"] = dice.of({2, 500});
        request["eval_steps"] = dice.of({"epoch", 50});
    }
    if (dice.flag() && request["zero_stage"] == 0) {
        request["objective"] = "dpo";
    } else if (request["attention"] == "flash") {
        request["packing"] = dice.flag();
    }
    return request;
}

QJsonObject pretrainingRequest(Dice& dice, Tool tool) {
    QJsonObject request{
        {"model", dice.of({"meta-llama/Llama-3.1-8B", "Qwen/Qwen3-14B", "Qwen/Qwen3-30B-A3B"})},
        {"framework", keyOf(tool).c_str()},
        {"task", dice.of({"pretrain", "sft"})},
        {"num_gpus", dice.of({16, 64})},
        {"tp", dice.of({1, 2})},
        {"pp", dice.of({1, 1, 2, 4})},
        {"cp", dice.of({1, 2})},
        {"micro_batch", dice.of({1, 2})},
        {"global_batch", dice.of({128, 512})},
        {"seq_len", dice.of({2048, 8192})},
        {"max_steps", dice.of({10, 123456})},
        {"recompute", dice.of({"none", "full"})},
        {"precision", dice.of({"bf16", "fp8_cs", "bf16"})},
        {"zero_stage", tool == Tool::Megatron ? dice.of({0, 1}) : 3}};
    request["vp"] = request["pp"] != 1 ? dice.of({1, 2}) : 1;
    request["ep"] = request["model"] == "Qwen/Qwen3-30B-A3B" ? dice.of({1, 2}) : 1;
    return request;
}

/// Returns the request that the files of a launch read as, on the same GPUs.
QJsonObject readBack(const Launch& launch) {
    QJsonObject request = objectOf(configOf(launch).and_then(interpret)->request.json().dump());
    request["gpu"] = "H100";
    return request;
}

Section launchTabOf(const Project& project, const ItemId& job) {
    const Sheet sheet = workbenchOf(project).sheet(job);
    return sheet.sections.back();
}

} // namespace

class LaunchConfigs : public QObject {
    Q_OBJECT

private slots:
    static void readsThePublicConfigs() {
        NEEDS_DATA();
        const QJsonObject all = objectOf(contentOf(dataFile("finetuning/launch/expected.json")));
        QCOMPARE(all.size(), 12);
        for (const QString& name : all.keys()) {
            const QJsonObject expected = all[name].toObject();
            const Finished done =
                run(program("loadline-cli"),
                    {"request", "--json", dataFile("finetuning/launch/").c_str() + name});
            const QJsonObject answer = done.json().object();
            QCOMPARE(answer["command"], expected["command"]);
            QCOMPARE(name +
                         departures(expected["settings"].toObject(), answer["request"].toObject()),
                     name);
            QCOMPARE(name + departures(expected["extra"].toObject(), answer["request"].toObject()),
                     name);
            QCOMPARE(answer["not_stated"], expected["not_stated"]);
            VERIFY_OK(importFile(dataFile("finetuning/launch/" + name.toStdString())));
        }
    }

    static void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("wanted");
        QTest::newRow("LLaMA-Factory's defaults")
            << "model_name_or_path: a/b\nstage: pt\nquantization_bit: 4\nlora_target: q_proj,v_proj"
            << R"({"task": "qlora", "packing": true, "micro_batch": 8, "seq_len": 2048, "lora_targets": ["q", "v"]})";
        QTest::newRow("an adapter in capitals")
            << "base_model: x\nadapter: QLoRA\nlora_r: 8" << R"({"task": "qlora"})";
        QTest::newRow("a stage in capitals")
            << "model_name_or_path: a/b\nstage: DPO\nfinetuning_type: Full"
            << R"({"task": "sft", "objective": "dpo"})";
        QTest::newRow("merge keys")
            << "common: &c {micro_batch_size: 3, sequence_len: 100}\nsequence_len: 4_096\n<<: "
               "*c\nbase_model: x"
            << R"({"micro_batch": 3, "seq_len": 4096, "recompute": "none", "optimizer": "adam_bf16"})";
        QTest::newRow("a regular expression for modules")
            << "base_model: x\nadapter: lora\nlora_r: 4\nlora_target_modules: "
               "'.*\\.(q|down)_proj$'\n"
               "deepspeed: configs/zero3_bf16_cpuoffload_params.json"
            << R"({"lora_targets": ["q", "down"], "zero_stage": 3, "parameter_offload": true, "options": []})";
        QTest::newRow("TRL's DPO")
            << "model_name_or_path: x\nbeta: 0.1\nmax_length: null\nnum_processes: 2"
            << R"({"objective": "dpo", "recompute": "full", "global_batch": 16})";
        QTest::newRow("Accelerate's flags")
            << "CUDA_VISIBLE_DEVICES=0,1,3 accelerate launch --use_deepspeed --zero_stage 1 sft.py "
               "\\ \n"
               "  --model_name_or_path x --use_peft --lora_target_modules k_proj up_proj "
               "--max_seq_length=99"
            << R"({"num_gpus": 3, "zero_stage": 1, "lora_targets": ["k", "up"], "seq_len": 99, "recompute": "none"})";
        QTest::newRow("an old torchtitan file")
            << "[model]\nname = 'llama3'\nflavor = '70B'\n[training]\nbatch_size = 4\ncompile = "
               "true\n"
               "data_parallel_shard_degree = 8\ntensor_parallel_degree = 2\n[experimental]\n"
               "pipeline_parallel_degree = 2\n[float8]\nenable_float8_linear = true"
            << R"({"model": "Llama-3.1-70B", "num_gpus": 32, "micro_batch": 1, "global_batch": 32,
                   "precision": "fp8_cs", "options": ["compile"]})";
        QTest::newRow("a Megatron script")
            << R"sh(#!/bin/bash
#SBATCH --nodes=4
GPUS=8; SIZE=${1:-small}  # It's a comment.
if [ "$SIZE" = big ]; then LAYERS=80; else LAYERS=24; fi
case $SIZE in big) TP=8 ;; tiny|small) TP=2 ;; *) TP=1 ;; esac
ARGS=(--num-layers $LAYERS
    # --fp16
    --hidden-size $((2 * (1000 + 24))) --num-attention-heads 16)
ARGS+=(--bf16)
MORE="--seq-length 1024 \
      --micro-batch-size 4"
[ -z "$TP" ] || MORE="$MORE --tensor-model-parallel-size $TP"
echo torchrun pretrain_gpt.py --num-layers 1
torchrun --nnodes $SLURM_NNODES --nproc_per_node=$GPUS pretrain_gpt.py "${ARGS[@]}" $MORE "$@" 2>&1 | tee log)sh"
            << R"({"model": {"num_hidden_layers": 24, "hidden_size": 2048}, "num_gpus": 32,
                   "tp": 2, "precision": "bf16", "seq_len": 1024, "global_batch": 64})";
        QTest::newRow("a here-document")
            << "S=3\ncat > ds.json <<END\n{\"zero_optimization\": {\"stage\": $S}}\nEND\n"
               "deepspeed --num_gpus 4 src/train.py --deepspeed ds.json --finetuning_type full"
            << R"({"zero_stage": 3, "num_gpus": 4, "task": "sft"})";
        QTest::newRow("verl without its backslashes")
            << "$ python3 -m verl.trainer.main_ppo\n "
               "actor_rollout_ref.model.path=$HOME/models/Qwen3-4B\n"
               " +actor_rollout_ref.actor.ppo_micro_batch_size=32 data.max_prompt_length=100\n"
               " 'data.max_response_length=${data.max_prompt_length}'"
            << R"({"model": "Qwen3-4B", "gpu_count": 8, "actor_micro_batch": 4, "max_response_length": 100})";
        QTest::newRow("vLLM")
            << R"(vllm serve Qwen/Qwen3-32B -tp 4 --max-model-len 32K --kv-cache-dtype=fp8_e4m3)"
            << R"({"model": "Qwen/Qwen3-32B", "num_gpus": 4, "max_model_len": 32768, "kv_cache_dtype": "fp8"})";
    }

    static void reads() {
        QFETCH(QString, text);
        QFETCH(QString, wanted);
        const auto meaning = read({{"pasted", text.toStdString()}});
        VERIFY_OK(meaning);
        QVERIFY(!objectOf(wanted.toStdString()).isEmpty());
        QCOMPARE(
            departures(objectOf(wanted.toStdString()), objectOf(meaning->request.json().dump())),
            "");
        QVERIFY(interpret(meaning->used)->request == meaning->request);
    }

    static void asksForAnEvaluationThatOnlyTheDataSizes() {
        using Keys = std::vector<std::string>;
        const std::string axolotl = "base_model: x\nmax_steps: 9\nsample_packing: true\n";
        const std::string factory = "cutoff_len: 99\nmax_steps: 9\npacking: true\n";
        const std::string trl = "model_name_or_path: x\nmax_steps: 9\npacking: true\n";
        for (const auto& [text, keys] :
             {std::pair{axolotl + "val_set_size: 0.1\nevals_per_epoch: 4",
                        Keys{"eval_examples", "eval_steps"}},
              {axolotl + "test_datasets:\n  - path: a", Keys{"eval_examples"}},
              {axolotl + "val_set_size: 0\nevals_per_epoch: 4", Keys()},
              {axolotl + "val_set_size: 200", Keys()},
              {factory + "val_size: 0.1", Keys()},
              {factory + "val_size: 0.1\neval_strategy: steps\neval_steps: 5",
               Keys{"eval_examples"}},
              {trl + "evaluation_strategy: epoch", Keys{"eval_examples"}},
              {trl + "eval_strategy: 'no'", Keys()}}) {
            QCOMPARE(read({{"a.yaml", text}})->request.dataNotStated, keys);
        }
    }

    static void paddingToTheCutOffCountsUntilItsLineGoes() {
        const Project project = importString("base_model: Qwen/Qwen3-4B\nadapter: lora\nlora_r: 8\n"
                                             "sequence_len: 2048\npad_to_sequence_len: true\n",
                                             "a.yml")
                                    ->project;
        const ItemId job{kindOf<TrainingJob>(), 0};
        QCOMPARE(project.list<TrainingJob>()[0].batch.meanLength, 2048.0);
        const auto changesIn = [&job](const Project& one) {
            return QString::fromStdString(launchTabOf(one, job).snippets.front().code);
        };
        QVERIFY(!changesIn(project).contains("pad_to_sequence_len"));
        VERIFY_HAS(changesIn(applyEdits(project, {{job, "mean_seq_len", 300.0}}).value()),
                   "- pad_to_sequence_len: true");
    }

    static void runsNothingAndGuessesNothing() {
        const QTemporaryDir folder;
        const std::string mark = folder.filePath("ran").toStdString();
        const auto meaning = read(
            {{"run.sh", "N=$(touch " + mark +
                            ")\nB=1\nif nvidia-smi; then B=2; fi\n"
                            "torchrun --nproc_per_node $N sft.py --model_name_or_path `touch " +
                            mark + "` --per_device_train_batch_size $B"}});
        VERIFY_OK(meaning);
        QCOMPARE(meaning->request.notStated,
                 (std::vector<std::string>{"model", "gpu", "num_gpus", "micro_batch"}));
        QVERIFY(!std::filesystem::exists(mark));
    }

    static void namesTheLineOfAFault_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::newRow("indentation")
            << "a.yaml" << "base_model: x\nlora_r: 8\n  adapter: lora\nbf16: true\n"
            << 3;
        QTest::newRow("quote") << "a.yaml"
                               << "base_model: x\nadapter: \"lora\nlora_r: 8\nbf16: true\n"
                               << 2;
        QTest::newRow("bracket") << "a.yaml"
                                 << "base_model: x\nplugins: [a, b\nlora_r: 8\nbf16: true\n"
                                 << 2;
        QTest::newRow("no colon") << "a.yaml" << "base_model: x\nlora_r 8\nbf16: true\n" << 2;
        QTest::newRow("no last colon") << "a.yaml" << "base_model: x\nmicro_batch_size:8\n" << 2;
        QTest::newRow("number") << "a.yaml" << "base_model: x\n\nsequence_len: long\n" << 3;
        QTest::newRow("range") << "a.yaml" << "base_model: x\nmicro_batch_size: 0\n" << 2;
        QTest::newRow("choice") << "a.yaml"
                                << "model_name_or_path: x\nfinetuning_type: lora\nstage: dpoo\n"
                                << 3;
        QTest::newRow("TOML") << "a.toml" << "[model]\nflavor = '8B'\n[training\n" << 3;
        QTest::newRow("shell") << "a.sh" << "A=1\nvllm serve \"x \\\n  -tp 2\n" << 2;
    }

    static void namesTheLineOfAFault() {
        QFETCH(QString, name);
        QFETCH(QString, text);
        const auto imported = importString(text.toStdString(), name.toStdString());
        QVERIFY(!imported);
        QTEST(imported.error().front().place.line, "line");
        QCOMPARE(imported.error().front().place.file, name.toStdString());
    }

    static void refusesWhatExpandsWithoutBound() {
        QString lists = "base_model: x\na0: &a0 [x, x]\n";
        QString merges = "base_model: x\na0: &a0 {}\n";
        QString script = "A=x\n";
        for (int level = 1; level < 60; ++level) {
            lists += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(level).arg(level - 1);
            merges += QString("a%1: &a%1 {<<: [*a%2, *a%2]}\n").arg(level).arg(level - 1);
            script += "A=$A$A\n";
        }
        for (const QString& text :
             {lists, merges, script + "vllm serve $A", QString("base_model: x\na: &a {b: *a}")}) {
            VERIFY_HAS(errorsOf(importString(text.toStdString(), "pasted")),
                       "expands past the limit");
        }
    }

    static void leavesLogsToTheirOwnReader() {
        const auto imported =
            importString("+ llamafactory-cli train --model_name_or_path Qwen/Qwen3-8B\n"
                         "{'loss': 2.5, 'epoch': 0.1}\n{'loss': 2.1, 'epoch': 0.2}\n",
                         "run.log");
        VERIFY_OK(imported);
        QVERIFY(imported->project.list<LaunchConfig>().empty());
    }

    static void servesTheModelOfAPastedCommand() {
        const auto imported = importString(
            R"(vllm serve Qwen/Qwen2.5-VL-7B-Instruct -tp 2 --limit-mm-per-prompt '{"video": 0}')",
            "pasted");
        VERIFY_OK(imported);
        VERIFY_HAS(projectText(imported->project).c_str(), R"("multimodal_input": "images")");
    }

    static void trainingJobsReadBackTheSame() {
        Dice dice;
        for (const Tool tool :
             {Tool::LlamaFactory, Tool::Axolotl, Tool::Trl, Tool::Torchtitan, Tool::Megatron}) {
            int written = 0;
            for (int draw = 0; draw < 100; ++draw) {
                QJsonObject request = tool <= Tool::Trl ? fineTuningRequest(dice, tool)
                                                        : pretrainingRequest(dice, tool);
                request["gpu"] = "H100";
                Problems warnings;
                const Result<Launch> launch = launchOfRequest(viewOf(request), tool, {}, warnings);
                if (!launch) {
                    continue;
                }
                ++written;
                const QByteArray shown = QJsonDocument(request).toJson(QJsonDocument::Compact);
                QVERIFY2(launch->warnings.empty(), qPrintable(described(launch->warnings) + shown));
                const auto before = readTrainRequest(viewOf(request), {}, {}, warnings);
                auto after = readTrainRequest(viewOf(readBack(*launch)), {}, {}, warnings);
                VERIFY_OK(after);
                const auto jsonOf = [](const TrainRequest& job) {
                    return objectOf(requestJson(job.setup, layoutOf(job).value()).dump());
                };
                const QString wrong = departures(jsonOf(*before), jsonOf(*after));
                QVERIFY2(wrong.isEmpty(), qPrintable(wrong + shown));
            }
            QVERIFY2(written >= (tool <= Tool::Trl ? 95 : 40),
                     qPrintable(QString::number(written)));
        }
    }

    static void rlJobsReadBackTheSame() {
        Dice dice;
        for (int draw = 0; draw < 100; ++draw) {
            QJsonObject request{{"model", dice.of({"Qwen/Qwen2.5-3B", "Qwen/Qwen3-8B"})},
                                {"gpu", "H100"},
                                {"gpu_count", dice.of({2, 4, 16})},
                                {"rollout_tp_size", dice.of({1, 2})},
                                {"train_batch_size", 64},
                                {"ppo_mini_batch_size", dice.of({32, 64})},
                                {"rollout_n", dice.of({4, 8})},
                                {"actor_micro_batch", dice.of({1, 8})},
                                {"max_model_len", 4096},
                                {"lora_rank", 32},
                                {"total_training_steps", dice.of({1, 500})},
                                {"vllm_gpu_memory_utilization", dice.of({0.35, 0.6})}};
            for (const char* key :
                 {"parameter_offload", "optimizer_offload", "layered_summon", "enforce_eager",
                  "entropy_bonus", "reference_policy", "gradient_checkpointing"}) {
                request[key] = dice.flag();
            }
            Problems warnings;
            const Result<Launch> launch =
                launchOfRequest(viewOf(request), Tool::Verl, {}, warnings);
            VERIFY_OK(launch);
            QCOMPARE(described(launch->warnings), "");
            QVERIFY(readRlRequest(viewOf(request), {}, {}, warnings).value() ==
                    readRlRequest(viewOf(readBack(*launch)), {}, {}, warnings).value());
        }
    }

    static void saysWhatATrainerCannotRun() {
        QJsonObject request{
            {"model", "Qwen3-8B"}, {"gpu", "H100"}, {"num_gpus", 2}, {"recompute", "selective"}};
        Problems warnings;
        VERIFY_HAS(
            described(launchOfRequest(viewOf(request), Tool::Axolotl, {}, warnings)->warnings),
            "recompute = full (not selective)");
        request["tp"] = 2;
        VERIFY_HAS(errorsOf(launchOfRequest(viewOf(request), Tool::Trl, {}, warnings)),
                   "data-parallel");
    }

    static void neverReplacesAnEditedFile() {
        const QTemporaryDir folder;
        const auto launchOn = [&](int gpus) {
            return run(
                program("loadline-cli"),
                {"launch", "-", "--for", "trl", "-o", folder.path(), "--json"},
                QString(R"({"model": "Qwen3-8B", "gpu": "H100", "task": "lora", "num_gpus": %1})")
                    .arg(gpus)
                    .toUtf8());
        };
        QCOMPARE(launchOn(2).status, 0);
        const QStringList files = launchOn(4).json()["files"].toVariant().toStringList();
        QCOMPARE(run(program("loadline-cli"), QStringList{"request", "--json"} + files)
                     .json()["request"]["num_gpus"],
                 4);
        const std::string config = files.front().toStdString();
        const std::string edited = replaced(contentOf(config), "YOUR_DATASET", "mine");
        const std::string script = contentOf(files.back().toStdString());
        writeFile(config, edited);
        QCOMPARE(launchOn(8).status, 2);
        QCOMPARE(contentOf(config), edited);
        QCOMPARE(contentOf(files.back().toStdString()), script);
    }

    static void filesThatComeTogetherMakeOneJob() {
        const QTemporaryDir folder;
        const std::string path = folder.path().toStdString() + "/";
        writeFile(path + "sft.yaml", factoryYaml);
        writeFile(path + "ds.json", zero2Json);
        writeFile(path + "run.sh",
                  "export HF_TOKEN=hf_secret\nNPROC_PER_NODE=4 llamafactory-cli train sft.yaml");
        const auto merged = importFiles({path + "run.sh", path + "ds.json", path + "sft.yaml"}, {});
        VERIFY_OK(merged);
        QCOMPARE(merged->project.list<TrainingJob>().size(), 1);
        const TrainingJob& job = merged->project.list<TrainingJob>().front();
        QCOMPARE(job.gpus, 4);
        QCOMPARE(job.batch.size, 32);
        QCOMPARE(job.layout.zeroStage, 2);
        const std::string saved = projectText(merged->project);
        QVERIFY(!contains(saved, "hf_secret") && !contains(saved, path));
        QVERIFY(importString(saved)->project == merged->project);
    }

    static void asksForAModelThatItDoesNotKnow() {
        const QTemporaryDir folder;
        const std::string path = folder.path().toStdString() + "/";
        writeFile(path + "sft.yaml", replaced(factoryYaml, "Qwen/Qwen3-8B", "acme/Frobnitz"));
        writeFile(
            path + "config.json",
            R"({"model_type": "llama", "architectures": ["LlamaForCausalLM"], "vocab_size": 1000,
            "hidden_size": 512, "num_hidden_layers": 3, "num_attention_heads": 8, "intermediate_size": 2048})");
        const auto alone = importFiles({path + "sft.yaml"}, {});
        VERIFY_HAS(described(alone->warnings),
                   "“acme/Frobnitz” is not known. Loadline needs its config.json.");
        QVERIFY(alone->project.list<TrainingJob>().empty());

        const auto later = importFiles({path + "config.json"}, alone->project);
        const Fix offer =
            workbenchOf(later->project).sheet(later->focus).findings.back().fixes.at(0);
        QCOMPARE(applyEdits(later->project, offer.edits)->list<TrainingJob>().size(), 1);
        const auto together = importFiles({path + "sft.yaml", path + "config.json"}, {});
        QCOMPARE(together->project.list<TrainingJob>().at(0).model,
                 together->project.models.at(0).name);
    }

    static void showsJustTheLinesToChange() {
        const Project project =
            importString("model_name_or_path: /data/Qwen3-8B\ntorch_dtype: bfloat16\nuse_peft: "
                         "true\nbf16: true\n"
                         "max_seq_length: 512\nper_device_train_batch_size: 2\nnum_processes: 2\n",
                         "sft.yaml")
                ->project;
        const ItemId job{kindOf<TrainingJob>(), 0};
        QCOMPARE(launchTabOf(project, job).notes.front().render(),
                 "sft.yaml needs no change to run this job.");
        const auto edited =
            applyEdits(project, {{job, "seq_len", 1024.0}, {job, "recompute", "full"}});
        QCOMPARE(launchTabOf(*edited, job).snippets.front().code,
                 "@@ sft.yaml:5\n- max_seq_length: 512\n+ max_seq_length: 1024\n"
                 "@@ sft.yaml\n+ gradient_checkpointing: true");
    }

    static void linesThatTurnFsdpOnOrOffAreComplete() {
        const ItemId job{kindOf<TrainingJob>(), 0};
        const auto changesOf = [&job](const std::string& text, double stage) {
            const Project project = applyEdits(importString(text, "a.yml")->project,
                                               {{job, "num_gpus", 4.0}, {job, "zero_stage", stage}})
                                        .value();
            return QString::fromStdString(launchTabOf(project, job).snippets.front().code);
        };
        const std::string axolotl = "base_model: Qwen/Qwen3-4B\nadapter: qlora\nlora_r: 8\n"
                                    "load_in_4bit: true\n";
        const QString on = changesOf(axolotl + "optimizer: adamw_bnb_8bit\n", 3);
        for (const char* line :
             {"+ fsdp_version: 2", "+ auto_wrap_policy: TRANSFORMER_BASED_WRAP",
              "+ optimizer: adamw_torch_8bit", "+ --launcher torchrun --\n+ --nproc_per_node 4"}) {
            VERIFY_HAS(on, line);
        }
        QVERIFY2(!on.contains("_kernel"), qPrintable(on));
        const QString off = changesOf(
            axolotl + "fsdp_config:\n  offload_params: false\n  cpu_ram_efficient_loading: true",
            0);
        VERIFY_HAS(off, "- offload_params");
        VERIFY_HAS(off, "- cpu_ram_efficient_loading");
        VERIFY_HAS(changesOf("model_name_or_path: Qwen/Qwen3-4B\nuse_peft: true\n"
                             "load_in_4bit: true\ndtype: bfloat16\n",
                             3),
                   "+ bnb_4bit_quant_storage: bfloat16");
    }

    static void anAssumptionThatIsRightCanBeAccepted() {
        const Project project = importString(factoryYaml, "sft.yaml")->project;
        const ItemId job{kindOf<TrainingJob>(), 0};
        const std::vector<Finding> findings = workbenchOf(project).sheet(job).findings;
        VERIFY_HAS(findings.at(1).text.render().c_str(), "H100 is assumed");
        const Project accepted = applyEdits(project, findings[1].fixes.at(0).edits).value();
        QCOMPARE(workbenchOf(accepted).sheet(job).findings.size(), findings.size() - 1);
    }

    static void aVerlJobNamesThePhaseThatItsUnknownLengthsPutAtRisk() {
        const Project project =
            importString(
                "python3 -m verl.trainer.main_ppo actor_rollout_ref.model.path=Qwen/Qwen3-8B "
                "data.max_response_length=1024 "
                "actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu=32",
                "run.sh")
                ->project;
        const ItemId job{kindOf<RlJob>(), 0};
        const auto findingOf = [&job](const Project& one, int index) {
            return QString::fromStdString(
                workbenchOf(one).sheet(job).findings.at(index).text.render());
        };
        const Project roomy =
            applyEdits(project, {{job, "vllm_gpu_memory_utilization", 0.6}}).value();
        VERIFY_HAS(findingOf(roomy, 0), "Update should take");
        VERIFY_HAS(findingOf(roomy, 1), "Mean length");
        const Project known = applyEdits(roomy, {{job, "mean_prompt_tokens", 100.0},
                                                 {job, "mean_response_tokens", 300.0}})
                                  .value();
        VERIFY_HAS(findingOf(known, 0), "It fits");
        QVERIFY(!findingOf(known, 1).contains("Mean length"));
    }

    static void changedLinesTurnAnyConfigIntoTheJob() {
        Dice dice;
        for (int draw = 0; draw < 30; ++draw) {
            const auto tool = static_cast<Tool>(draw % 3);
            std::vector<SettledJob> jobs;
            for (int count = 0; count < 2; ++count) {
                QJsonObject request = fineTuningRequest(dice, tool);
                request["gpu"] = "H100";
                Problems warnings;
                const TrainRequest job =
                    readTrainRequest(viewOf(request), {}, {}, warnings).value();
                jobs.push_back({job.setup, layoutOf(job).value()});
            }
            const Config own = interpret(configOf(launchOf(jobs[0], tool).value()).value())->used;
            const Config written = configOf(launchOf(jobs[1], tool).value()).value();
            const Changes changes = changesBetween(own, written, Goal(jobs[1]));
            QVERIFY(!changes.lines.empty());
            QVERIFY(Goal(jobs[1]).departuresOf(interpret(changes.config)->request).empty());
            QVERIFY(changesBetween(changes.config, written, Goal(jobs[1])).lines.empty());
        }
    }
};

QTEST_GUILESS_MAIN(LaunchConfigs)
#include "tst_launch_configs.moc"
