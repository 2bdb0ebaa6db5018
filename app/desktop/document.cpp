#include "app/desktop/document.h"

#include "engine/project/items.h"

#include <QFileInfo>

namespace loadline {

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& description, State after)
        : QUndoCommand(description),
          m_document(document),
          m_before(document.m_state),
          m_after(std::move(after)) {}

    void undo() override { m_document.restore(m_before); }
    void redo() override { m_document.restore(m_after); }

private:
    Document& m_document;
    State m_before;
    State m_after;
};

QString Document::name() const {
    if (!m_path.isEmpty()) {
        return QFileInfo(m_path).completeBaseName();
    }
    const ItemId first = openingItem(project());
    return exists(project(), first) ? QString::fromStdString(nameOf(project(), first))
                                    : tr("Untitled");
}

void Document::reset(Project project, const QString& path, const std::string& stamp) {
    emit replaced();
    m_isAmended = false;
    m_history.clear();
    m_path = path;
    m_stamp = stamp;
    restore({std::make_shared<const Project>(std::move(project))});
    emit fileChanged();
}

void Document::select(const ItemId& item) {
    if (item != m_state.current && hasPage(project(), item)) {
        restore({m_state.project, item});
    }
}

void Document::change(const QString& description, Changed changed) {
    if (changed.project == project()) {
        restore({m_state.project, changed.focus});
    } else {
        m_history.push(
            new Step(*this, description,
                     {std::make_shared<const Project>(std::move(changed.project)), changed.focus}));
    }
}

void Document::amend(Project project) {
    m_isAmended = true;
    restore({std::make_shared<const Project>(std::move(project)), current()});
}

Result<void> Document::edit(const QString& description, const std::vector<Edit>& edits) {
    return applyEdits(project(), edits).map([&](Project edited) {
        change(description, {std::move(edited), current()});
    });
}

void Document::markSaved(const QString& path, const std::shared_ptr<const Project>& saved,
                         const std::string& stamp) {
    m_path = path;
    m_stamp = stamp;
    m_isAmended = saved != snapshot();
    m_history.setClean();
    emit fileChanged();
}

void Document::restore(const State& state) {
    m_state = state;
    if (!hasPage(project(), m_state.current)) {
        m_state.current = openingItem(project());
    }
    emit changed();
}

} // namespace loadline
