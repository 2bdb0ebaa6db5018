#include "engine/core/cache.h"

#include <QTest>

#include <thread>

using namespace loadline;

namespace {

struct Square {
    using Answer = int;
    static constexpr std::size_t spareAnswers = 2;

    int side = 0;

    /// It collides on purpose.
    std::size_t hash() const { return side % 2; }
    bool operator==(const Square&) const = default;
    Answer run(const Monitor& /*monitor*/) const { return side * side; }
};

struct Double {
    using Answer = int;

    AnswerKey<int> half;

    bool operator==(const Double&) const = default;
    Answer run(const Monitor& /*monitor*/) const { return 2 * *half.get(); }
};

} // namespace

class CacheTest : public QObject {
    Q_OBJECT

private slots:
    static void anEqualRequestRunsOnce() {
        Cache cache;
        for (const int side : {3, 5, 3, 5}) {
            QCOMPARE(*cache.answer(Square{side}), side * side);
        }
        QCOMPARE(cache.runs(), 2);
    }

    static void aStoppedRunIsNotRemembered() {
        Cache cache;
        const std::stop_source stop;
        stop.request_stop();
        cache.answer(Square{3}, {stop.get_token()});
        QVERIFY(!cache.find(Square{3}));
    }

    static void answersInUseStayAndOnlyTheNewestOthers() {
        Cache cache;
        for (int edit = 0; edit < 20; ++edit) {
            cache.advance();
            for (const int side : {100, 101, 102, 103, edit}) {
                cache.answer(Square{side});
            }
        }
        QCOMPARE(cache.runs(), 24);
        QVERIFY(cache.find(Square{15}));
        QVERIFY(!cache.find(Square{14}));
    }

    static void aKeyStandsForOneAnswerOnly() {
        Cache cache;
        const auto three = std::make_shared<const int>(3);
        QCOMPARE(*cache.answer(Double{three}), 6);
        QVERIFY(cache.find(Double{three}));
        // Each of these could get the address of the last.
        for (int half = 0; half < 10; ++half) {
            const auto passing = std::make_shared<const int>(half);
            QCOMPARE(*cache.answer(Double{passing}), 2 * half);
        }
    }

    static void threadsMayShareIt() {
        Cache cache;
        std::atomic<int> wrong = 0;
        const auto work = [&] {
            for (int step = 0; step < 5000; ++step) {
                wrong += *cache.answer(Square{step % 50}) == (step % 50) * (step % 50) ? 0 : 1;
                if (step % 7 == 0) {
                    cache.advance();
                }
            }
        };
        {
            const std::jthread one(work);
            const std::jthread other(work);
        }
        QCOMPARE(wrong.load(), 0);
    }
};

QTEST_GUILESS_MAIN(CacheTest)
#include "tst_cache.moc"
