#pragma once

#include "engine/pilot/items.h"
#include "engine/pilot/machine.h"

namespace loadline::pilot {

/// The layer, its input and its weights on a machine. The large products and passes run there, in
/// full; routing and the loss, which are a few numbers a token, run on the host.
class Layer {
public:
    Layer(const Settings& settings, Machine& machine);

    /// One step of plain SGD. Returns the loss before it.
    double step();

private:
    struct Matrix {
        void* data = nullptr;
        int rows = 0;
        int columns = 0;

        Matrix top(int count) const { return {data, count, columns}; }
    };

    struct Expert {
        Matrix inner, innerBias, outer, outerBias;
        Matrix input, hidden;
        /// The tokens that it takes in this step.
        std::vector<int> tokens;
        /// For every token: the gate's probability, and the sum of this expert's output.
        std::vector<double> chances;
        std::vector<double> sums;
    };

    enum class Flip { None, Left, Right };

    Matrix allocate(int rows, int columns);
    template <class Number>
    void upload(const Matrix& target, const std::vector<Number>& values);
    std::vector<double> download(const Matrix& source);
    void multiply(const Matrix& out, const Matrix& left, const Matrix& right, Flip flip);
    void apply(PassKind kind, const Matrix& out, const Matrix& in);
    /// Moves `weights` against the gradient `slopes`ᵀ · `inputs`, summed over the tokens.
    void descend(const Matrix& weights, const Matrix& slopes, const Matrix& inputs);

    void route();
    void forward(Expert& expert);
    /// Sets `m_scores` and `m_scoreGradients`.
    double loss();
    void backward(const Expert& expert);
    void updateGate();

    Settings m_settings;
    Machine& m_machine;
    int m_count;
    Matrix m_input, m_gate, m_ones;
    // Scratch space.
    Matrix m_output, m_back, m_gradient, m_perToken;
    int* m_tokens;
    std::vector<Expert> m_experts;
    std::vector<double> m_scores;
    /// The gradient of the loss with respect to each token's score.
    std::vector<double> m_scoreGradients;
};

} // namespace loadline::pilot
