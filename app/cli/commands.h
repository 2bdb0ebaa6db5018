#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace loadline {
class JsonView;
class Registry;
struct Command;
} // namespace loadline

namespace loadline::cli {

/// Exit statuses. "Does not fit" is an answer like any other.
inline constexpr int answered = 0;
inline constexpr int failed = 1;
inline constexpr int badInput = 2;

struct Options {
    const Registry* registry = nullptr;
    /// Set if the chosen command is one that an area has registered.
    const Command* requestCommand = nullptr;
    bool json = false;
    std::string input;
    std::vector<std::string> inputs;
    std::string output;
    /// A project that lends its models, GPUs and measurements.
    std::string project;
    std::string fleet;
    std::optional<double> powerCapKw;
    /// Fields of imported measurements, as typed.
    std::map<std::string, std::string> setup;
    std::string device = "auto";
    /// 0 means all.
    int threads = 0;
    bool benchmark = false;
    int top = 20;
    std::vector<std::string> taps;
    // What `simulate` takes in place of the site's own.
    std::string site;
    std::string controller;
    std::string feeder;
    std::string bus;
    std::optional<int> trials;
    std::optional<int> seed;
    bool compare = false;
    bool hosting = false;
    bool scores = false;
    std::string study;
    std::string slurm;
    std::string matrix;
    std::string command;
    bool freeze = false;
    std::string campaign;

    /// The key of the tool that `launch` writes for.
    std::string tool;

    /// This is the key of the importer that is to read the files.
    std::string format;
    /// The job that an imported log is a pilot of.
    std::string job;
    std::vector<std::string> columns;
    std::string column;
    std::string baseline;
    /// Fields of the baseline check, and of the pilot, as typed.
    std::map<std::string, std::string> check;
    std::map<std::string, std::string> pilot;
    bool complete = false;
    bool follow = false;
};

int describeModel(const Options& options);
int answerRequest(const Options& options);
/// Answers one request, or an array of them, that has been read already.
int answerRequests(const Options& options, const JsonView& requests);
int answerFleet(const Options& options);
/// Lists the key and the label of each format that can be imported.
std::string formatsHelp(const Registry& registry);
int importIntoProject(const Options& options);
int runProject(const Options& options);
int printCompletionScript(const Options& options);
int printSchema(const Options& options);
int listCatalogue(const Options& options);
int listRecipes(const Options& options);
int readLaunchConfigs(const Options& options);
int writeLaunchFiles(const Options& options);
int answerRl(const Options& options);
int answerStudy(const Options& options);
int answerSchedule(const Options& options);
int answerLoss(const Options& options);
int runPilot(const Options& options);
int solveFeeder(const Options& options);
int simulateSite(const Options& options);
int listDevices(const Options& options);
int runWorker(const Options& options);

} // namespace loadline::cli
