#include "engine/launch/formats/shell_script.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/launch/formats/entries.h"
#include "engine/launch/formats/shell_tokens.h"

#include <re2/re2.h>

#include <array>
#include <fnmatch.h>
#include <span>

namespace loadline::launch {
namespace {

using Tokens = std::span<const Token>;
using Mode = Expander::Mode;

/// The order makes `std::min` the "and" of two truths, and `std::max` their "or".
enum class Truth { No, Maybe, Yes };

Truth truthOf(bool condition) {
    return condition ? Truth::Yes : Truth::No;
}

Truth opposite(Truth truth) {
    return truth == Truth::Maybe ? truth : truthOf(truth == Truth::No);
}

Truth matches(const std::string& text, const std::string& pattern) {
    constexpr std::size_t longest = 200;
    return contains(text + pattern, "$") || text.size() + pattern.size() > longest
               ? Truth::Maybe
               : truthOf(fnmatch(pattern.c_str(), text.c_str(), 0) == 0);
}

Truth compare(const std::string& left, const std::string& sign, const std::string& right) {
    if (sign == "=" || sign == "==" || sign == "!=") {
        return sign == "!=" ? opposite(matches(left, right)) : matches(left, right);
    }
    const std::optional<double> one = parseNumber(left);
    const std::optional<double> other = parseNumber(right);
    const std::map<std::string, bool> outcomes{{"-eq", one == other}, {"-ne", one != other},
                                               {"-lt", one < other},  {"-le", one <= other},
                                               {"-gt", one > other},  {"-ge", one >= other}};
    return one && other && outcomes.contains(sign) ? truthOf(outcomes.at(sign)) : Truth::Maybe;
}

Word wordAt(std::string_view text, int line) {
    return {std::string(text), std::vector(text.size(), line)};
}

/// Returns the length of the `NAME=` or `NAME+=` that the text begins with, or 0.
std::size_t assignmentIn(std::string_view text) {
    const std::size_t name = nameLengthOf(text);
    const std::string_view rest = text.substr(name);
    return name > 0 && (rest.starts_with('=') || rest.starts_with("+=")) ? text.find('=') + 1 : 0;
}

class Walk {
public:
    Walk(const TextFile& file, const std::vector<std::string>& watched)
        : m_expander(file.text), m_watched(watched) {
        setSlurmVariables(file.text);
    }

    void run(Tokens tokens) {
        while (!tokens.empty() && !isOverLimit()) {
            const bool isPattern = !m_branches.empty() && m_branches.back().awaitsPattern;
            tokens = tokens.subspan(isPattern ? takePattern(tokens) : takeStatement(tokens));
        }
    }

    bool isOverLimit() const {
        return m_expander.isOverLimit() || countOf(m_branches) > deepestNesting ||
               countOf(m_script.commands) > mostValues || countOf(m_script.files) > deepestNesting;
    }
    const Script& script() const { return m_script; }

private:
    /// An open `if` or `case`.
    struct Branch {
        Truth runs = Truth::No;
        /// Whether this arm or an earlier one runs.
        Truth isTaken = Truth::No;
        std::string subject;
        bool awaitsPattern = false;

        void enter(Truth condition) {
            runs = std::min(opposite(isTaken), condition);
            isTaken = std::max(isTaken, condition);
        }
    };

    /// A batch script's header says what Slurm will set.
    void setSlurmVariables(const std::string& text) {
        static const RE2 nodes(R"((?m)^#SBATCH\s+(?:--nodes[= ]|-N ?)(\d+)\s)");
        static const RE2 gpus(
            R"((?m)^#SBATCH\s+(?:--gpus-per-node[= ]|--gres[= ]gpu:)(?:\w+:)?(\d+)\s)");
        using Variable = std::pair<const char*, const RE2*>;
        for (const auto& [name, pattern] : {Variable{"SLURM_NNODES", &nodes},
                                            {"SLURM_JOB_NUM_NODES", &nodes},
                                            {"SLURM_GPUS_ON_NODE", &gpus},
                                            {"SLURM_GPUS_PER_NODE", &gpus}}) {
            if (std::string count; RE2::PartialMatch(text, *pattern, &count)) {
                m_expander.variables()[name] = {wordAt(count, 1)};
            }
        }
    }

    Truth runs() const {
        Truth truth = m_guard;
        for (const Branch& branch : m_branches) {
            truth = std::min(truth, branch.runs);
        }
        return truth;
    }

    std::size_t takePattern(Tokens tokens) {
        Truth condition = Truth::No;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (tokens[at].text == "esac") {
                m_branches.pop_back();
                return at + 1;
            }
            if (tokens[at].text == ")") {
                m_branches.back().awaitsPattern = false;
                m_branches.back().enter(condition);
                return at + 1;
            }
            if (tokens[at].kind == Token::Kind::Word) {
                condition =
                    std::max(condition, matches(m_branches.back().subject,
                                                m_expander.expandToOne(tokens[at].text).text));
            }
        }
        return tokens.size();
    }

    std::size_t takeStatement(Tokens tokens) {
        if (tokens.size() > 2 && tokens[0].text == "case") {
            m_branches.push_back(
                {.subject = m_expander.expandToOne(tokens[1].text, Mode::Test).text,
                 .awaitsPattern = true});
            return 3;
        }
        if (holds(std::array{"then", "do", "else", "{", "}", "$"}, tokens[0].text)) {
            if (tokens[0].text == "else" && !m_branches.empty()) {
                m_branches.back().enter(Truth::Yes);
            }
            return 1;
        }
        const auto end = std::ranges::find(tokens, Token::Kind::Separator, &Token::kind);
        const Tokens statement(tokens.begin(), end);
        const std::string_view separator = end == tokens.end() ? "" : end->text;
        if (separator == "(" && !statement.empty() && statement.back().text.ends_with('=')) {
            return statement.size() + takeArray(statement.back().text, {end, tokens.end()});
        }
        const Truth outcome = statement.empty() ? Truth::Yes : follow(statement, separator);
        if (separator == "&&" || separator == "||") {
            m_guard = std::min(m_guard, separator == "&&" ? outcome : opposite(outcome));
        } else {
            m_guard = Truth::Yes;
        }
        if (separator == ";;" && !m_branches.empty()) {
            m_branches.back().awaitsPattern = true;
        }
        return std::min(tokens.size(), statement.size() + 1);
    }

    std::size_t takeArray(std::string_view assignment, Tokens tokens) {
        const Tokens items(tokens.begin(), std::ranges::find(tokens, ")", &Token::text));
        assign(assignment, argumentsOf(items), true);
        return items.size();
    }

    /// Returns whether the statement succeeds.
    Truth follow(Tokens statement, std::string_view separator) {
        const std::string_view first = statement.front().text;
        if (first == "if") {
            m_branches.emplace_back();
        }
        if ((first == "if" || first == "elif") && !m_branches.empty()) {
            const bool isCompound = separator == "&&" || separator == "||" || separator == "|";
            m_branches.back().enter(isCompound ? Truth::Maybe : test(statement.subspan(1)));
        } else if ((first == "fi" || first == "esac") && !m_branches.empty()) {
            m_branches.pop_back();
        } else if (first == "for" && statement.size() > 3) {
            const Words values = argumentsOf(statement.subspan(3));
            assign(statement[1].text, values.size() == 1 ? values : Words{wordAt(unknownText, 0)});
        } else if (first == "[" || first == "[[" || first == "test") {
            return test(statement);
        } else if (runs() != Truth::No) {
            addCommand(statement);
        }
        return Truth::Yes;
    }

    Truth test(Tokens tokens) {
        std::vector<std::string> words;
        for (const Token& token : tokens) {
            words.push_back(m_expander.expandToOne(token.text, Mode::Test).text);
        }
        if (words.size() == 1 && (words[0] == "true" || words[0] == "false")) {
            return truthOf(words[0] == "true");
        }
        if (words.size() < 4 || !words.front().starts_with('[') || !words.back().starts_with(']')) {
            return Truth::Maybe;
        }
        if (words.size() == 4 && (words[1] == "-z" || words[1] == "-n")) {
            return compare(words[2], words[1] == "-z" ? "=" : "!=", "");
        }
        return words.size() == 5 ? compare(words[1], words[2], words[3]) : Truth::Maybe;
    }

    Words argumentsOf(Tokens tokens) {
        Words words;
        for (const Token& token : tokens) {
            if (token.kind == Token::Kind::Word) {
                std::ranges::move(m_expander.expand(token.text, Mode::Arguments),
                                  std::back_inserter(words));
            }
        }
        return words;
    }

    void assign(std::string_view assignment, Words value, bool isArray = false) {
        if (runs() == Truth::No) {
            return;
        }
        const std::size_t length = nameLengthOf(assignment);
        const std::string name(assignment.substr(0, length));
        const bool appends = assignment.substr(length).starts_with('+');
        const int line = m_expander.lineOf(assignment);
        Words& variable = m_expander.variables()[name];
        const bool extends = appends || (!variable.empty() && !value.empty() &&
                                         contains(variable.front().text, "--") &&
                                         contains(value.front().text, variable.front().text));
        if (runs() == Truth::Maybe && extends) {
            m_script.skippedLines.push_back(line);
        } else if (runs() == Truth::Maybe) {
            variable = {wordAt("$" + name, line)};
        } else if (!appends) {
            variable = std::move(value);
        } else if (isArray || variable.empty()) {
            std::ranges::move(value, std::back_inserter(variable));
        } else {
            variable.front().append(value.front());
        }
    }

    void addCommand(Tokens statement) {
        const bool declares =
            holds(std::array{"export", "local", "declare", "readonly"}, statement.front().text);
        if (declares || std::ranges::all_of(statement, assignmentIn, &Token::text)) {
            for (const Token& token : statement) {
                if (const std::size_t length = assignmentIn(token.text)) {
                    assign(token.text, {m_expander.expandToOne(token.text.substr(length))});
                }
            }
            return;
        }
        addFile(statement);
        if (!continuesCommand(statement.front().text)) {
            m_script.commands.push_back(environment());
        }
        std::ranges::move(argumentsOf(statement), std::back_inserter(m_script.commands.back()));
    }

    /// A copy of a command may have lost its backslashes. No program is named like a flag or like
    /// one of Hydra's overrides.
    bool continuesCommand(std::string_view first) const {
        static const RE2 argument(R"(--\w.*|['"]?\+*\w+\.[\w.]+=.*)");
        return !m_script.commands.empty() && RE2::FullMatch(first, argument);
    }

    Words environment() {
        Words words;
        for (const std::string& name : m_watched) {
            const auto found = m_expander.variables().find(name);
            if (found != m_expander.variables().end() && !found->second.empty()) {
                const Word& value = found->second.front();
                words.push_back(wordAt(name + "=" + value.text.substr(0, 200), value.line()));
            }
        }
        return words;
    }

    void addFile(Tokens statement) {
        const auto target = std::ranges::find(statement, Token::Kind::Redirection, &Token::kind);
        const auto body = std::ranges::find_if(
            statement, [](const Token& token) { return token.kind >= Token::Kind::Document; });
        if (target != statement.end() && body != statement.end()) {
            m_script.files.push_back(
                {m_expander.expandToOne(target->text).text,
                 std::string(m_expander.lineOf(body->text) - 1, '\n') +
                     (body->kind == Token::Kind::Document
                          ? m_expander.expandToOne(body->text, Mode::Document).text
                          : std::string(body->text))});
        }
    }

    Expander m_expander;
    const std::vector<std::string>& m_watched;
    std::vector<Branch> m_branches;
    /// Whether the statement after `&&` or `||` runs.
    Truth m_guard = Truth::Yes;
    Script m_script;
};

} // namespace

Result<Script> readScript(const TextFile& file, const std::vector<std::string>& watchedVariables) {
    return tokensOf(file).and_then([&](const std::vector<Token>& tokens) -> Result<Script> {
        Walk walk(file, watchedVariables);
        walk.run(tokens);
        if (walk.isOverLimit()) {
            return failure(tooManyValues(file.name));
        }
        return walk.script();
    });
}

} // namespace loadline::launch
