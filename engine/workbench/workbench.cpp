#include "engine/workbench/workbench.h"

#include "engine/ensemble/cpu_device.h"
#include "engine/project/items.h"
#include "engine/workbench/question.h"
#include "engine/workbench/resource_sheets.h"

namespace loadline {
namespace {

bool isInput(const ItemId& item) {
    return item.is<Allocation>() || item.is<Caps>() || item.is<Gpu>() || item.is<Model>();
}

} // namespace

struct Workbench::OwnServices {
    Cache cache;
    ensemble::CpuDevice device;
};

Workbench::Workbench(const Project& project, const Registry& registry, Cache& cache,
                     ensemble::Device& device)
    : m_project(project), m_registry(registry), m_cache(cache), m_device(device) {}

Workbench::Workbench(const Project& project, const Registry& registry)
    : m_own(std::make_unique<OwnServices>()),
      m_project(project),
      m_registry(registry),
      m_cache(m_own->cache),
      m_device(m_own->device) {}

Workbench::~Workbench() = default;

Overview Workbench::overview(const Monitor& monitor) {
    return Question(*this, monitor).overview();
}

std::vector<Finding> Workbench::problems(const Monitor& monitor) {
    return Question(*this, monitor).problems();
}

Sheet Workbench::sheet(const ItemId& item, const View& view, const Monitor& monitor,
                       const std::function<void(Sheet)>& onPartial) {
    const auto inView = [&](Sheet result) {
        result.item = item;
        applyView(result, view);
        return result;
    };
    // Zooms and selections hold only for their own item, and most pages have none.
    const bool isPlain = view.item != item || (view.zooms.empty() && view.selections.empty());
    PageRequest page{item, isPlain ? View{view.section} : view};
    if (onPartial) {
        page.onPartial = [&](Sheet partial) { onPartial(inView(std::move(partial))); };
    }
    return inView(Question(*this, monitor).sheet(page));
}

std::optional<Sheet> Workbench::pendingSheet(const ItemId& item, const Monitor& monitor) {
    if (!exists(m_project, item) || m_registry.analysisOf(item).pendingSheet == nullptr) {
        return std::nullopt;
    }
    Question question(*this, monitor);
    std::optional<Sheet> pending = m_registry.analysisOf(item).pendingSheet(question, item.owner());
    if (pending) {
        pending->item = item;
    }
    return pending;
}

std::vector<Sheet> Workbench::report(const Monitor& monitor) {
    const std::vector<const Kind*> kinds = kindsIn(m_project);
    const bool listsInputs = std::ranges::any_of(
        kinds, [this](const Kind* kind) { return m_registry.analysisOf({kind}).listsInputs; });
    std::vector<ItemId> items = allItems(m_project);
    std::erase_if(items, [listsInputs](const ItemId& item) {
        return item.isPart() || (listsInputs && isInput(item));
    });

    Question question(*this, monitor);
    std::vector<Sheet> sheets;
    if (question.overview().commitments.size() > 1) {
        sheets.push_back(question.sheet({overviewId}));
    }
    for (int done = 0; done < countOf(items) && monitor.proceed(done, countOf(items)); ++done) {
        if (const auto ownReport = m_registry.analysisOf(items[done]).report) {
            std::ranges::move(ownReport(question, items[done]), std::back_inserter(sheets));
        } else {
            sheets.push_back(question.reportSheet(items[done]));
        }
    }
    if (listsInputs) {
        sheets.push_back(inputsSheet(m_project));
    }
    return sheets;
}

Json Workbench::json(const Monitor& monitor) {
    Question question(*this, monitor);
    Json json = Json::object().add("overview", overviewJson(m_project, question.overview()));
    for (const Analysis& analysis : m_registry.analyses()) {
        if (analysis.json == nullptr) {
            continue;
        }
        Json answers = Json::array();
        for (const ItemId& item : itemsOf(m_project, analysis.kind)) {
            answers.push(question.isStopped() ? Json() : analysis.json(question, item));
        }
        json.add(analysis.kind->key, std::move(answers));
    }
    return json;
}

void Workbench::ask(const Monitor& monitor, const std::function<void(Context&)>& use) {
    Question question(*this, monitor);
    use(question);
}

Result<CommandAnswer> Workbench::run(const Command& command, const JsonView& request,
                                     const CommandOptions& options, Problems& warnings,
                                     const Monitor& monitor) {
    Question question(*this, monitor);
    return command.run(question, request, options, warnings);
}

} // namespace loadline
