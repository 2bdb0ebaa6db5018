#include "engine/project/importer.h"

#include "engine/core/names.h"
#include "engine/io/pasted_text.h"
#include "engine/project/format_name.h"

#include <filesystem>

namespace loadline {
namespace {

constexpr std::size_t largeBytes = 1 << 20;

} // namespace

Source::Source(std::string path) : m_name(std::move(path)), m_isOnDisk(true) {
    std::error_code error;
    m_isFolder = std::filesystem::is_directory(m_name, error);
    m_isLarge = std::filesystem::file_size(m_name, error) > largeBytes && !error;
}

Source::Source(TextFile file)
    : m_name(file.name),
      m_isLarge(file.text.size() > largeBytes),
      m_text(unwrapPastedText(std::move(file))) {}

const Result<TextFile>& Source::text() const {
    if (!m_text) {
        m_text = readPastedFile(m_name);
    }
    return *m_text;
}

std::string_view Source::head(std::size_t bytes) const {
    return text() ? std::string_view(text()->text).substr(0, bytes) : std::string_view();
}

bool Source::isPlainText() const {
    return text() && !looksLikeJson(*text());
}

bool Source::startsAsProject() const {
    return contains(head(1000), projectFormatName);
}

const Result<JsonView>& Source::parsedJson() const {
    if (!m_json) {
        const bool isNamedSo = m_name.ends_with(".json") || m_name.ends_with(".loadline");
        m_json = text() && (isNamedSo || looksLikeJson(*text())) ? parseJson(*text()) : JsonView();
    }
    return *m_json;
}

JsonView Source::json() const {
    return parsedJson().value_or(JsonView());
}

Problems Source::jsonErrors() const {
    return parsedJson() ? Problems() : parsedJson().error();
}

const Result<TextTable>& Source::table() const {
    if (!m_table) {
        m_table = text().and_then(parseTable);
    }
    return *m_table;
}

std::optional<Result<HeadedTable>>
Source::tableWith(const std::vector<std::string>& columns) const {
    if (!isPlainText() || !HeadedTable::mayBeIn(*text(), columns)) {
        return std::nullopt;
    }
    if (!table()) {
        return failure(table().error());
    }
    return HeadedTable::find(*table(), columns);
}

Match Source::matchColumns(const std::vector<std::string>& columns) const {
    if (!isPlainText() || !HeadedTable::mayBeIn(*text(), columns)) {
        return Match::No;
    }
    return table() ? surelyIf(HeadedTable::isIn(*table(), columns)) : Match::Possibly;
}

Problems Source::notes() const {
    return m_text && *m_text ? (*m_text)->notes : Problems();
}

TableKind runTableKind(Text title, std::initializer_list<const std::vector<FieldSpec>*> fields) {
    std::vector<Choice> keys{{"model", phrase("Model")}, {"gpu", phrase("GPU type")}};
    for (const std::vector<FieldSpec>* specs : fields) {
        for (const FieldSpec& spec : *specs) {
            if (spec.key != "name" &&
                std::ranges::find(keys, spec.key, &Choice::key) == keys.end()) {
                keys.push_back({spec.key, spec.label});
            }
        }
    }
    return {std::move(title), std::move(keys)};
}

} // namespace loadline
