#include "engine/loss/formats/line_fields.h"

#include "engine/core/names.h"

namespace loadline::logs {
namespace {

constexpr auto none = std::string_view::npos;

double numberOf(std::string_view text) {
    return numberIn(text).value_or(NAN);
}

bool isCount(const Pair& pair) {
    const std::size_t end = pair.number.find_first_not_of("0123456789,");
    return end == none || pair.number.substr(end) == ".0";
}

/// The last word for a split that stands by itself, and is no part of a path or a host's name.
Split sectionIn(std::string_view text) {
    Split split = Split::None;
    for (std::size_t at = text.find_first_not_of(" |,:"); at < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" \t|,:=[]()*>", at), text.size());
        const std::string_view word = text.substr(at, end - at);
        if (word.size() > 2 && word.size() < 12 && word.find_first_of("/-_") == none) {
            const Split own = splitOfWord(word);
            split = own == Split::None ? split : own;
        }
        at = end + 1;
    }
    return split;
}

LineFields::Key keyFor(std::string_view written) {
    std::size_t start = 0;
    for (const std::string_view mark : {" - ", "INFO ", "DEBUG ", ") "}) {
        const std::size_t at = written.rfind(mark);
        start = at == none || (mark == ") " && written.find('(') < at)
                    ? start
                    : std::max(start, at + mark.size());
    }
    LineFields::Key key{std::string(written), trimmed(written.substr(start))};
    const std::string& name = key.name;
    // MMEngine writes "Epoch(train)".
    std::string word = name.substr(name.rfind(' ') + 1);
    word.resize(std::min(word.size(), word.find('(')));
    const bool counts = !contains(name, "per ");
    key.isSplit = splitOfWord(name) != Split::None;
    key.needsTotal = key.isSplit || isAmong(word, " steps iters epochs batches updates ");
    key.stepRank = name == "s" || (counts && (namesBatchCounter(word) || key.needsTotal)) ? 1 : 0;
    if (counts && rankAsStep(word) > 1) {
        key.stepRank = std::max(rankAsStep(word), rankAsStep(name)) == 4 ? 3 : 2;
    }
    key.isEpoch = counts && namesEpoch(word);
    key.stepRank = key.isEpoch ? 0 : key.stepRank;
    key.claim = claimAsLoss(name);
    key.isObjective = contains(lowered(name), "loss") || contains(lowered(name), "reward");
    key.isLabel = namesRun(name) || namesVariant(name) || isAmong(name, " rank localrank ");
    key.split = splitInName(name);
    key.section = sectionIn(written.substr(0, start));
    return key;
}

/// Returns the first pair's number. A time such as "1.5 min" or "1h 2m 3s", whose parts are pairs
/// of their own, is given in seconds.
double amountOf(std::span<const Pair> pairs) {
    const auto secondsIn = [](std::string_view unit) {
        unit = unit.substr(0, unit.find_first_of("'\"})"));
        if (unit == "h") {
            return 3600.0;
        }
        return unit == "min" || unit == "m" ? 60.0 : 1.0;
    };
    const std::string_view key = pairs[0].key;
    if (pairs[0].unit.empty() || secondsIn(pairs[0].unit) == 1 ||
        !(contains(key, "ime") || contains(key, "lapsed"))) {
        return numberOf(pairs[0].number);
    }
    double seconds = 0;
    for (const Pair& part : pairs) {
        if (&part != pairs.data() && (part.gap != " " || part.unit.empty() || !part.key.empty())) {
            break;
        }
        seconds += secondsIn(part.unit) * numberOf(part.number);
    }
    return seconds;
}

/// Adds labels such as "model=small", which are not pairs as they have no number.
void addLabels(std::string_view gap, LogRows& rows) {
    for (const std::string& word : contains(gap, "=") ? wordsOf(gap) : std::vector<std::string>()) {
        const std::size_t sign = word.find('=');
        if (const std::string key = word.substr(0, sign);
            sign != none && (namesRun(key) || namesVariant(key))) {
            rows.label(rows.fieldOf(key), word.substr(sign + 1));
        }
    }
}

} // namespace

LineFields::Key& LineFields::keyNamed(std::string_view written) {
    const auto known = m_known.find(written);
    return known != m_known.end() ? known->second
                                  : m_known.emplace(written, keyFor(written)).first->second;
}

void LineFields::recallKeys() {
    constexpr std::size_t mostKeys = 5000;
    if (m_known.size() > mostKeys) {
        m_keys.clear();
        m_known.clear();
    }
    m_keys.resize(m_pairs.size());
    for (std::size_t i = 0; i < m_pairs.size(); ++i) {
        if (m_keys[i] == nullptr || m_keys[i]->written != m_pairs[i].key) {
            m_keys[i] = &keyNamed(m_pairs[i].key);
        }
    }
}

/// Whether the pair is the first of "[1/3][50/300]". Steps that are followed by their samples keep
/// in proportion.
bool LineFields::isBareEpoch(std::size_t index) {
    if (m_epoch != none || index + 1 == m_pairs.size()) {
        return false;
    }
    const Pair& pair = m_pairs[index];
    const Pair& next = m_pairs[index + 1];
    if (pair.total.empty() || next.total.empty() || !next.key.empty() || !isCount(next) ||
        numberOf(pair.number) > numberOf(pair.total)) {
        return false;
    }
    m_hasBareEpochs = m_hasBareEpochs || numberOf(pair.number) * numberOf(next.total) !=
                                             numberOf(next.number) * numberOf(pair.total);
    return m_hasBareEpochs || numberOf(pair.number) <= 1;
}

/// "96/96", "[1, 2000]", or a number that opens each line.
bool LineFields::takeBareCounter(std::size_t index) {
    const Pair& pair = m_pairs[index];
    if (!pair.key.empty() || !isCount(pair)) {
        return false;
    }
    if (isBareEpoch(index)) {
        m_epoch = index;
        return false;
    }
    if (index == 1 && m_pairs[0].gap.ends_with('[') && m_pairs[0].key.empty() &&
        pair.gap.starts_with(',')) {
        m_epoch = 0;
        return true;
    }
    if (!pair.total.empty() || pair.unit == "Unknown") {
        // timm writes "Train: 0 [50/1251]".
        const bool followsEpoch = index == 1 && m_keys[0]->isSplit && m_pairs[0].total.empty();
        m_epoch = followsEpoch ? 0 : m_epoch;
        return !(numberOf(pair.number) > numberOf(pair.total));
    }
    return false;
}

void LineFields::findCounters() {
    m_counter = m_epoch = none;
    for (std::size_t i = 0; i < m_pairs.size(); ++i) {
        const Key& key = *m_keys[i];
        if (key.needsTotal && m_pairs[i].total.empty()) {
            continue;
        }
        m_epoch = key.isEpoch && m_epoch == none ? i : m_epoch;
        if (key.stepRank > (m_counter == none ? 0 : m_keys[m_counter]->stepRank) &&
            isCount(m_pairs[i])) {
            m_counter = i;
        }
    }
    hasBareCounter = false;
    for (std::size_t i = 0; i < m_pairs.size() && m_counter == none; ++i) {
        hasBareCounter = takeBareCounter(i);
        m_counter = hasBareCounter ? i : none;
    }
    m_hasSeenCounter = m_hasSeenCounter || m_counter != none || m_epoch != none;
    if (!m_hasSeenCounter && m_pairs.size() > 1 && m_pairs[0].key.empty() && isCount(m_pairs[0]) &&
        m_pairs[0].gap.find_first_not_of(" [") == none && m_keys[1]->claim >= LossClaim::Plain) {
        m_counter = 0;
    }
    position = {};
    plannedEpochs = NAN;
    if (m_counter != none) {
        position.step = numberOf(m_pairs[m_counter].number);
        position.total = numberOf(m_pairs[m_counter].total);
    }
    if (m_epoch != none && isStep(numberOf(m_pairs[m_epoch].number))) {
        position.epoch = numberOf(m_pairs[m_epoch].number);
        plannedEpochs = numberOf(m_pairs[m_epoch].total);
    }
}

Split LineFields::sectionAt(std::size_t index, Split before) const {
    const Key& key = *m_keys[index];
    if ((index == m_counter || index == m_epoch) && key.split != Split::None) {
        return key.split;
    }
    const std::string_view gap = m_pairs[index].gap;
    const Split said = key.section == Split::None && gap.size() > 2 ? sectionIn(gap) : key.section;
    return said == Split::None ? before : said;
}

/// The word "loss" may stand further off: "Loss at step 100: 2.3", "LOSS train 0.3 valid 0.4".
LineFields::Key& LineFields::keyOfValue(std::size_t index) {
    Key& key = *m_keys[index];
    const bool followsCounter = index > 0 && (index - 1 == m_counter || index - 1 == m_epoch);
    if (followsCounter && m_keys[index - 1]->isObjective &&
        (key.name.empty() || key.name == "is")) {
        return keyNamed("loss");
    }
    return key.isSplit && claim != LossClaim::None ? keyNamed(key.name + " loss") : key;
}

void LineFields::findValues(Split section) {
    m_values.clear();
    claim = LossClaim::None;
    hasObjective = hasTrainingLoss = false;
    bool hasBegun = m_counter == none;
    for (std::size_t i = 0; i < m_pairs.size(); ++i) {
        section = sectionAt(i, section);
        Key& key = keyOfValue(i);
        // Before the first counter or loss stand a logger's own numbers.
        hasBegun = hasBegun || i == m_counter || i == m_epoch || key.stepRank > 1 ||
                   key.claim != LossClaim::None;
        const bool isPrefix = !hasBegun && !key.isLabel;
        if (i == m_counter || i == m_epoch || key.name.empty() || isPrefix) {
            continue;
        }
        const bool hasSplit = key.split != Split::None;
        m_values.push_back({&key, &m_pairs[i], hasSplit ? Split::None : section});
        claim = std::max(claim, key.claim);
        hasObjective = hasObjective || key.isObjective;
        hasTrainingLoss = hasTrainingLoss || (key.claim != LossClaim::None &&
                                              (hasSplit ? key.split : section) < Split::Validation);
    }
}

bool LineFields::countsSamples() const {
    if (!hasBareCounter) {
        return false;
    }
    // "loss: 2.3 [6400/60000]", or "Train Epoch: 1 [640/60000 (1%)] Loss: 2.3".
    return m_pairs.size() == 2
               ? m_counter == 1 && claim != LossClaim::None && contains(m_pairs[1].gap, "[")
               : m_pairs.size() > 2 && m_keys[0]->name == "Train Epoch" &&
                     m_pairs[2].unit.starts_with('%');
}

void LineFields::read(std::string_view line, Split section) {
    findPairs(line, m_pairs);
    recallKeys();
    findCounters();
    findValues(section);
}

bool LineFields::dropCutNumber(std::string_view line) {
    if (m_pairs.empty()) {
        return false;
    }
    const std::string_view last = m_pairs.back().number;
    const auto rest = static_cast<std::size_t>(line.data() + line.size() - last.data());
    const bool isClosed = line.ends_with(')') || line.ends_with(']') || line.ends_with('}');
    if (isClosed || rest > last.size() + 2 || rest >= m_keys.back()->last.size()) {
        return false;
    }
    const bool isCounter = m_counter == m_pairs.size() - 1 || m_epoch == m_pairs.size() - 1;
    read(isCounter ? std::string_view() : line.substr(0, line.size() - rest));
    return true;
}

void LineFields::addTo(LogRows& rows, bool onlyChanged) {
    for (const auto& [key, pair, section] : m_values) {
        if (onlyChanged && key->claim != LossClaim::None && key->last == pair->number) {
            continue;
        }
        if (const std::pair form(section,
                                 std::string_view(pair->unit.starts_with("ms") ? " (ms)" : ""));
            key->field == nullptr || form != key->fieldIsFor) {
            const std::string name = key->name + std::string(form.second);
            const std::string prefix = section == Split::Test ? "test " : "validation ";
            key->field = &rows.fieldOf(section < Split::Validation || key->isLabel
                                           ? name
                                           : prefix + replaced(name, " value", ""));
            key->fieldIsFor = form;
        }
        if (key->isLabel) {
            rows.label(*key->field, pair->number);
        } else {
            rows.add(*key->field, amountOf(std::span(m_pairs).subspan(pair - m_pairs.data())));
        }
    }
    for (std::size_t i = 0; i < m_pairs.size(); ++i) {
        m_keys[i]->last = m_pairs[i].number;
        if (m_pairs[i].gap.size() > 4) {
            addLabels(m_pairs[i].gap, rows);
        }
    }
}

double LineFields::valueOf(std::string_view name) const {
    const auto found = std::ranges::find_if(
        m_values, [name](const Value& value) { return value.key->name == name; });
    return found == m_values.end() ? NAN : numberOf(found->pair->number);
}

bool LineFields::hasChangedLoss() const {
    return std::ranges::any_of(m_values, [](const Value& value) {
        return value.key->claim != LossClaim::None && value.key->last != value.pair->number;
    });
}

} // namespace loadline::logs
