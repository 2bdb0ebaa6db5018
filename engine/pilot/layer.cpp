#include "engine/pilot/layer.h"

#include "engine/core/names.h"
#include "engine/pilot/draws.h"

#include <cmath>
#include <span>

namespace loadline::pilot {
namespace {

/// Calls `use` with a value of the type in which a dtype is stored.
template <class Use>
auto withType(Dtype dtype, const Use& use) {
    if (dtype == Dtype::Float16) {
        return use(Half(0), 0.0F);
    }
    return dtype == Dtype::Float32 ? use(0.0F, 0.0F) : use(0.0, 0.0);
}

/// Denormal numbers would slow the products a hundredfold, and change nothing.
double flushed(double slope) {
    return std::abs(slope) < 1e-20 ? 0 : slope;
}

} // namespace

Layer::Layer(const Settings& settings, Machine& machine)
    : m_settings(settings),
      m_machine(machine),
      m_count(settings.sequenceCount() * settings.tokens),
      m_input(allocate(m_count, settings.width)),
      m_gate(allocate(settings.experts, settings.width)),
      m_ones(allocate(std::max(m_count, settings.width), 1)),
      m_output(allocate(m_count, settings.width)),
      m_back(allocate(m_count, settings.width)),
      m_gradient(allocate(std::max(settings.width, settings.experts), settings.width)),
      m_perToken(allocate(m_count, settings.experts)),
      m_tokens(static_cast<int*>(machine.allocate(m_count * sizeof(int)))),
      m_experts(settings.experts) {
    const int width = settings.width;
    const auto draw = [&](Draws& draws, const Matrix& matrix) {
        upload(matrix, draws.weights(std::size_t{1} * matrix.rows * width, width, settings.dtype));
        return matrix;
    };
    Draws draws(1);
    for (Expert& expert : m_experts) {
        expert.inner = draw(draws, allocate(width, width));
        expert.innerBias = draw(draws, allocate(1, width));
        expert.outer = draw(draws, allocate(width, width));
        expert.outerBias = draw(draws, allocate(1, width));
        expert.hidden = allocate(m_count, width);
        expert.input = settings.top < settings.experts ? allocate(m_count, width) : m_input;
    }
    Draws again(1);
    draw(again, m_gate);
    upload(m_input, Draws(0).normals(std::size_t{1} * m_count * width));
    upload(m_ones, std::vector<float>(m_ones.rows, 1));
}

Layer::Matrix Layer::allocate(int rows, int columns) {
    const std::size_t size =
        withType(m_settings.dtype, [](auto stored, auto) { return sizeof stored; });
    return {m_machine.allocate(size * rows * columns), rows, columns};
}

template <class Number>
void Layer::upload(const Matrix& target, const std::vector<Number>& values) {
    withType(m_settings.dtype, [&](auto zero, auto real) {
        using Stored = decltype(zero);
        std::vector<Stored> stored(values.size());
        std::ranges::transform(values, stored.begin(), [](Number value) {
            return Stored(static_cast<decltype(real)>(value));
        });
        m_machine.upload(target.data, stored.data(), stored.size() * sizeof(Stored));
    });
}

std::vector<double> Layer::download(const Matrix& source) {
    return withType(m_settings.dtype, [&](auto zero, auto real) {
        using Stored = decltype(zero);
        std::vector<Stored> stored(std::size_t{1} * source.rows * source.columns);
        m_machine.download(stored.data(), source.data, stored.size() * sizeof(Stored));
        std::vector<double> values(stored.size());
        std::ranges::transform(stored, values.begin(),
                               [](Stored value) { return static_cast<decltype(real)>(value); });
        return values;
    });
}

void Layer::multiply(const Matrix& out, const Matrix& left, const Matrix& right, Flip flip) {
    m_machine.run(Product{m_settings.dtype, out.data, left.data, right.data, out.rows, out.columns,
                          flip == Flip::Left ? left.rows : left.columns, flip == Flip::Left,
                          flip == Flip::Right});
}

void Layer::apply(PassKind kind, const Matrix& out, const Matrix& in) {
    m_machine.run(Pass{m_settings.dtype, kind, out.data, in.data, out.rows, out.columns, m_tokens});
}

void Layer::descend(const Matrix& weights, const Matrix& slopes, const Matrix& inputs) {
    multiply(m_gradient.top(weights.rows), slopes, inputs, Flip::Left);
    apply(PassKind::Descend, weights, m_gradient);
}

void Layer::route() {
    const int experts = m_settings.experts;
    const int capacity = (m_count + experts - 1) / experts;
    multiply(m_perToken, m_input, m_gate, Flip::Right);
    const std::vector<double> logits = download(m_perToken);
    for (int index = 0; index < experts; ++index) {
        Expert& expert = m_experts[index];
        expert.tokens.clear();
        expert.chances.resize(m_count);
        for (int token = 0; token < m_count; ++token) {
            const auto own = std::span(logits).subspan(std::size_t{1} * token * experts, experts);
            double sum = 0;
            for (const double logit : own) {
                sum += std::exp(logit - own[index]);
            }
            expert.chances[token] = rounded(1 / sum, m_settings.dtype);
            const bool isChosen = std::ranges::max_element(own) - own.begin() == index;
            if (m_settings.top >= experts || (isChosen && countOf(expert.tokens) < capacity)) {
                expert.tokens.push_back(token);
            }
        }
    }
}

void Layer::forward(Expert& expert) {
    const int count = countOf(expert.tokens);
    expert.sums.assign(m_count, 0);
    if (count == 0) {
        return;
    }
    if (expert.input.data != m_input.data) {
        m_machine.upload(m_tokens, expert.tokens.data(), count * sizeof(int));
        apply(PassKind::Gather, expert.input.top(count), m_input);
    }
    const Matrix hidden = expert.hidden.top(count);
    const Matrix result = m_output.top(count);
    const Matrix sums{m_perToken.data, count, 1};
    multiply(hidden, expert.input.top(count), expert.inner, Flip::Right);
    apply(PassKind::AddBiasAndRectify, hidden, expert.innerBias);
    multiply(result, hidden, expert.outer, Flip::Right);
    apply(PassKind::AddBias, result, expert.outerBias);
    multiply(sums, result, m_ones, Flip::Right);
    const std::vector<double> values = download(sums);
    for (int row = 0; row < count; ++row) {
        expert.sums[expert.tokens[row]] = values[row];
    }
}

double Layer::loss() {
    const Dtype dtype = m_settings.dtype;
    const int sequences = m_settings.sequenceCount();
    m_scores.assign(m_count, 0);
    m_scoreGradients.resize(m_count);
    for (int token = 0; token < m_count; ++token) {
        for (const Expert& expert : m_experts) {
            m_scores[token] =
                rounded(m_scores[token] + expert.chances[token] * expert.sums[token], dtype);
        }
    }
    // Each sequence is a softmax over its tokens, whose first is the target.
    double total = 0;
    for (int first = 0; first < m_count; first += m_settings.tokens) {
        const auto scores = std::span(m_scores).subspan(first, m_settings.tokens);
        const double largest = std::ranges::max(scores);
        double sum = 0;
        for (const double score : scores) {
            sum += std::exp(score - largest);
        }
        total += rounded(largest - scores[0] + std::log(sum), dtype);
        for (int i = 0; i < m_settings.tokens; ++i) {
            const double chance = std::exp(scores[i] - largest) / sum;
            m_scoreGradients[first + i] = rounded((chance - (i == 0 ? 1 : 0)) / sequences, dtype);
        }
    }
    return rounded(total / sequences, dtype);
}

void Layer::backward(const Expert& expert) {
    const int count = countOf(expert.tokens);
    if (count == 0) {
        return;
    }
    std::vector<double> slopes(count);
    std::ranges::transform(expert.tokens, slopes.begin(), [&](int token) {
        return flushed(m_scoreGradients[token] * expert.chances[token]);
    });
    const Matrix hidden = expert.hidden.top(count);
    const Matrix result = m_output.top(count);
    const Matrix back = m_back.top(count);
    upload(m_perToken, slopes);
    apply(PassKind::Spread, result, m_perToken);
    // Before the weights that it passes through are changed.
    multiply(back, result, expert.outer, Flip::None);
    apply(PassKind::Mask, back, hidden);
    descend(expert.outer, result, hidden);
    descend(expert.outerBias, m_ones.top(count), result);
    descend(expert.inner, back, expert.input.top(count));
    descend(expert.innerBias, m_ones.top(count), back);
}

void Layer::updateGate() {
    std::vector<double> slopes;
    for (int token = 0; token < m_count; ++token) {
        for (const Expert& expert : m_experts) {
            slopes.push_back(flushed(m_scoreGradients[token] * expert.chances[token] *
                                     (expert.sums[token] - m_scores[token])));
        }
    }
    upload(m_perToken, slopes);
    descend(m_gate, m_perToken, m_input);
}

double Layer::step() {
    route();
    for (Expert& expert : m_experts) {
        forward(expert);
    }
    const double before = loss();
    for (const Expert& expert : m_experts) {
        backward(expert);
    }
    updateGate();
    // A GPU may still be at work, and the step's time must include that.
    download({m_gate.data, 1, 1});
    return before;
}

} // namespace loadline::pilot
