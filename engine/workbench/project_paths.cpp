#include "engine/workbench/project_paths.h"

#include "engine/project/items.h"

#include <cstdlib>
#include <filesystem>
#include <map>
#include <set>

namespace loadline {
namespace {

namespace fs = std::filesystem;

fs::path resolved(const fs::path& path) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

fs::path homeFolder() {
    const char* home = secure_getenv("HOME");
    return home != nullptr && *home == '/' ? resolved(home) : fs::path();
}

std::ptrdiff_t stepsUp(const fs::path& relative) {
    return std::count(relative.begin(), relative.end(), "..");
}

/// A link in `folder` that leads to the logs is kept, as it moves with the folder.
fs::path shortestWay(const fs::path& folder, const fs::path& log) {
    fs::path best = log.lexically_relative(folder);
    for (fs::path head = log.parent_path(); stepsUp(best) > 0 && head.has_relative_path();
         head = head.parent_path()) {
        const fs::path way =
            (resolved(head) / log.lexically_relative(head)).lexically_relative(folder);
        best = stepsUp(way) < stepsUp(best) ? way : best;
    }
    return best;
}

std::string savedPath(const fs::path& folder, const fs::path& home, const fs::path& log) {
    const fs::path way = shortestWay(folder, log);
    // The way from outside the home folder into it would spell out the user's name.
    if (!home.empty() && stepsUp(folder.lexically_relative(home)) > 0) {
        if (const fs::path fromHome = shortestWay(home, log); stepsUp(fromHome) == 0) {
            return "~" / fromHome;
        }
    }
    return way.string().starts_with("~/") ? "." / way : way;
}

/// Returns each field that holds a path, as its item and its index.
std::vector<std::pair<ItemId, int>> pathFields(const Project& project) {
    std::vector<std::pair<ItemId, int>> fields;
    for (const Kind* kind : withParts(kindsIn(project))) {
        for (int field = 0; field < countOf(specsOf(kind)); ++field) {
            for (const ItemId& item :
                 specsOf(kind)[field].isPath ? itemsOf(project, kind) : std::vector<ItemId>()) {
                fields.emplace_back(item, field);
            }
        }
    }
    return fields;
}

std::string pathIn(const Project& project, const ItemId& item, int field) {
    return std::get<std::string>(storeOf(item.kind).get(project, item, field));
}

/// The runs of one file share its path, which is worked out once.
void changePaths(Project& project, const std::function<std::string(const std::string&)>& change) {
    std::map<std::string, std::string> changed{{"", ""}};
    for (const auto& [item, field] : pathFields(project)) {
        const std::string path = pathIn(project, item, field);
        if (!changed.contains(path)) {
            changed[path] = change(path);
        }
        storeOf(item.kind).set(project, item, field, changed[path]);
    }
}

} // namespace

Project withPathsFor(const std::string& projectFile, Project project) {
    changePaths(project, [folder = resolved(projectFile).parent_path(),
                          home = homeFolder()](const std::string& path) {
        std::error_code ignored;
        return path.starts_with("~/")
                   ? path
                   : savedPath(folder, home, fs::absolute(path, ignored).lexically_normal());
    });
    return project;
}

void resolvePaths(const std::string& projectFile, Project& project) {
    std::error_code ignored;
    if (!fs::is_regular_file(projectFile, ignored)) {
        return;
    }
    const fs::path folder = resolved(projectFile).parent_path();
    // A log that is imported again by the same way is then known by its path.
    const fs::path asNamed = fs::absolute(projectFile, ignored).lexically_normal().parent_path();
    const fs::path inside = fs::equivalent(asNamed, folder, ignored) ? asNamed : folder;
    changePaths(project, [&, home = homeFolder()](const std::string& path) -> std::string {
        if (path.starts_with("~/")) {
            return home.empty() ? fs::path(path) : home / path.substr(2);
        }
        const fs::path whole = ((stepsUp(path) > 0 ? folder : inside) / path).lexically_normal();
        return whole.has_filename() ? whole : whole.parent_path();
    });
}

std::vector<std::string> logPathsOf(const Project& project) {
    std::set<std::string> paths;
    for (const auto& [item, field] : pathFields(project)) {
        paths.insert(pathIn(project, item, field));
    }
    return {paths.begin(), paths.end()};
}

} // namespace loadline
