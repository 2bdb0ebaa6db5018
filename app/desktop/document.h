#pragma once

#include "engine/project/edits.h"

#include <QObject>
#include <QUndoStack>

#include <memory>

namespace loadline {

class Registry;

/// The open project, its file and its history. Every state is an immutable snapshot, which the
/// engine thread can read while the user goes on editing.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(const Registry& registry) : m_registry(registry) {}

    /// Lists the kinds of item that the project may hold, and the files that it can import.
    const Registry& registry() const { return m_registry; }
    const Project& project() const { return *m_state.project; }
    std::shared_ptr<const Project> snapshot() const { return m_state.project; }
    const ItemId& current() const { return m_state.current; }
    /// Empty until the project has been saved, or if it was opened from another kind of file.
    const QString& path() const { return m_path; }
    /// The file's `stampOf` from before it was last read, or just after it was last written.
    const std::string& stamp() const { return m_stamp; }
    /// For the title bar, reports and suggested file names.
    QString name() const;
    bool isModified() const { return !m_history.isClean() || m_isAmended; }
    QUndoStack& history() { return m_history; }

    /// Starts afresh, with no history.
    void reset(Project project, const QString& path, const std::string& stamp = {});
    void select(const ItemId& item);
    /// One step of undo; nothing happens if the project stays the same.
    void change(const QString& description, Changed changed);
    /// A change that is not the user's, and so no step of undo.
    void amend(Project project);

    /// Leaves the project as it was if any edit is refused.
    Result<void> edit(const QString& description, const std::vector<Edit>& edits);
    /// `saved` is what the file at `path` now holds.
    void markSaved(const QString& path, const std::shared_ptr<const Project>& saved,
                   const std::string& stamp);

signals:
    /// The project, or the item in view, is another.
    void changed();
    void fileChanged();
    /// Another project is about to take the place of this one.
    void replaced();

private:
    struct State {
        std::shared_ptr<const Project> project = std::make_shared<const Project>();
        ItemId current;
    };
    class Step;

    void restore(const State& state);

    const Registry& m_registry;
    State m_state;
    QString m_path;
    std::string m_stamp;
    bool m_isAmended = false;
    QUndoStack m_history;
};

} // namespace loadline
