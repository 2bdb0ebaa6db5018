#include "engine/campaign/dependencies.h"
#include "engine/campaign/handovers.h"
#include "engine/campaign/risk.h"
#include "engine/core/names.h"
#include "engine/ensemble/cpu_device.h"
#include "engine/fitting/statistics.h"
#include "tests/support/support.h"

#include <cmath>
#include <random>

using namespace loadline;
using namespace loadline::campaign;

namespace {

double between(std::mt19937& random, double low, double high) {
    return low + (high - low) * 0x1p-32 * static_cast<double>(random());
}

int below(std::mt19937& random, int limit) {
    return static_cast<int>(random() % limit);
}

Mode modeOf(int gpus, double seconds) {
    return {gpus, seconds, {1.0 * gpus}, gpus * seconds / 3600, gpus * seconds};
}

/// Two allocations, a cap on GPUs and one on power, with priorities and open GPU counts.
ScheduleRequest anyCampaign(std::mt19937& random) {
    ScheduleRequest request{.capacities = {8, 16, 20, 9000.5},
                            .goal = below(random, 2) == 0 ? Goal::LeastCost : Goal::EarliestFinish};
    for (int index = 1 + below(random, 20); index > 0; --index) {
        Activity activity{.priority = below(random, 3), .group = below(random, 3)};
        for (int modes = 1 + below(random, 2); modes > 0; --modes) {
            const int gpus = below(random, 9);
            Mode& mode = activity.modes.emplace_back(modeOf(gpus, between(random, 1, 1e5)));
            mode.uses = {0, 0, 1.0 * gpus, gpus * between(random, 300, 1000)};
            mode.uses[below(random, 2)] = gpus;
        }
        for (int earlier = 0; earlier < countOf(request.activities); ++earlier) {
            if (below(random, 8) == 0) {
                activity.after.push_back(earlier);
            }
        }
        request.activities.push_back(activity);
    }
    return request;
}

bool keepsAllLimits(const ScheduleRequest& request, const std::vector<Slot>& places) {
    for (int index = 0; index < countOf(places); ++index) {
        const double now = places[index].start;
        std::vector<double> room = request.capacities;
        for (int other = 0; other < countOf(places); ++other) {
            const Mode& mode = request.activities[other].modes[places[other].mode];
            const bool isRunning = places[other].start <= now && now < places[other].end;
            for (int limit = 0; limit < countOf(room) && isRunning; ++limit) {
                room[limit] -= mode.uses[limit];
            }
            if (holds(request.activities[index].after, other) && places[other].end > now) {
                return false;
            }
        }
        if (std::ranges::min(room) < -1e-3) {
            return false;
        }
    }
    return true;
}

/// Cuts 100 hours of all GPUs into 25 jobs, some of which depend on ones that end before them.
ScheduleRequest cutRectangle(std::mt19937& random, int gpus, bool hasDependencies) {
    struct Piece {
        int gpus;
        double start;
        double hours;
    };
    std::vector<Piece> pieces{{gpus, 0, 100}};
    while (pieces.size() < 25) {
        Piece& piece = pieces[below(random, countOf(pieces))];
        Piece rest = piece;
        if (piece.gpus > 1 && below(random, 2) == 0) {
            rest.gpus -= piece.gpus = 1 + below(random, piece.gpus - 1);
        } else {
            piece.hours *= between(random, 0.2, 0.8);
            rest = {rest.gpus, rest.start + piece.hours, rest.hours - piece.hours};
        }
        pieces.push_back(rest);
    }
    std::ranges::shuffle(pieces, random);
    ScheduleRequest request{.capacities = {1.0 * gpus}};
    for (const Piece& piece : pieces) {
        Activity& activity =
            request.activities.emplace_back(Activity{{modeOf(piece.gpus, piece.hours)}});
        for (int other = 0; other < countOf(pieces) && hasDependencies; ++other) {
            if (pieces[other].start + pieces[other].hours <= piece.start &&
                below(random, 20) == 0) {
                activity.after.push_back(other);
            }
        }
    }
    return request;
}

campaign::Risk played(const RiskRequest& request, int threads = 2) {
    Cache cache;
    ensemble::CpuDevice device(threads);
    return *riskOf(request, cache, device, {}).value();
}

} // namespace

class SchedulerTest : public QObject {
    Q_OBJECT

private slots:
    static void noCapOrDependencyIsBrokenHoweverLongTheJobsTake() {
        std::mt19937 random(1);
        for (int round = 0; round < 150; ++round) {
            const ScheduleRequest request = anyCampaign(random);
            Schedule schedule = request.run({});
            QVERIFY(keepsAllLimits(request, schedule.places));
            for (const int index : schedule.order) {
                Slot& slot = schedule.places[index];
                QVERIFY(slot.end > slot.start);
                slot.start = 0;
                for (const int earlier : slot.waitsFor) {
                    slot.start = std::max(slot.start, schedule.places[earlier].end);
                }
                slot.end = slot.start + between(random, 1, 1e5);
            }
            QVERIFY(keepsAllLimits(request, schedule.places));
        }
    }

    static void aCutUpRectangleIsPutTogetherAgain() {
        std::mt19937 random(2);
        double worst = 0;
        for (int round = 0; round < 120; ++round) {
            const ScheduleRequest request =
                cutRectangle(random, std::array{8, 16, 64}.at(round % 3), round % 2 == 0);
            const Schedule schedule = request.run({});
            QVERIFY(keepsAllLimits(request, schedule.places));
            worst = std::max(worst, schedule.finish);
        }
        qInfo("The worst finish is %.1f%% over the optimum.", worst - 100);
        QVERIFY(worst <= 105);
    }

    static void aPriorityGoesFirstWithAllThatItNeeds() {
        const ScheduleRequest request{
            {{{modeOf(8, 100)}}, {{modeOf(8, 5)}}, {{modeOf(4, 1)}, {1}, 1}}, {8}};
        const Schedule schedule = request.run({});
        QCOMPARE(schedule.places[2].end, 6);
        QCOMPARE(criticalPath(schedule), (std::vector{1, 2, 0}));
    }

    static void gpuCountsFollowTheGoalAndTheLimits() {
        // Twice the GPUs take 60% of the time.
        const Activity job{{modeOf(2, 100), modeOf(4, 60), modeOf(8, 36)}};
        ScheduleRequest request{{job}, {8}};
        const auto gpus = [&] { return job.modes[request.run({}).places[0].mode].gpus; };
        QCOMPARE(gpus(), 8);
        request.budget = 250;
        QCOMPARE(gpus(), 4);
        request.goal = Goal::LeastCost;
        QCOMPARE(gpus(), 2);
        request.deadline = 70;
        QCOMPARE(gpus(), 4);
        QCOMPARE((ScheduleRequest{{job, job, job, job}, {8}}.run({}).finish), 100);
    }

    static void aCycleIsFoundWithoutWhatHangsOnIt() {
        QCOMPARE(inOrder({{1}, {3}, {}, {2, 4}, {1}}).error(), (std::vector{1, 3, 4}));
        QCOMPARE(inOrder({{0}}).error(), std::vector{0});
    }

    static void theMeanTimeUnderFailuresIsTheClosedForm() {
        std::mt19937 random(3);
        double worst = 0;
        for (int round = 0; round < 12; ++round) {
            const double uptime = between(random, 3e3, 1e5);
            const double interval = uptime * between(random, 0.05, 1.5);
            const int segments = 30 + below(random, 100);
            const Exposure job{segments * interval,
                               interval,
                               between(random, 0, 600),
                               between(random, 0, 1200),
                               round % 2 * between(random, 0, 900),
                               uptime};
            const double expected = job.wait + segments * (uptime + job.wait) *
                                                   std::exp(job.restart / uptime) *
                                                   std::expm1((interval + job.save) / uptime);
            VERIFY_NEAR(expectationOf(job).seconds, expected, 1e-9);
            worst = std::max(
                worst, std::abs(mean(played({{{job}}, {}, 10000, round}).finish) / expected - 1));
        }
        qInfo("The worst mean is %.2f%% off.", 100 * worst);
        QVERIFY(worst <= 0.01);
    }

    static void noOtherIntervalBeatsTheBest() {
        for (const double save : {1.0, 60.0, 3000.0, 1e5}) {
            const auto secondsAt = [save](double interval) {
                return expectationOf({1e11, interval, save, 300, 0, 7200}).seconds;
            };
            const double best = bestInterval(save, 7200);
            QVERIFY(secondsAt(best) < secondsAt(0.98 * best) &&
                    secondsAt(best) < secondsAt(1.02 * best));
        }
        VERIFY_NEAR(bestInterval(60, 1e7), std::sqrt(2 * 60 * 1e7), 0.01);
    }

    static void aQueuesLimitLosesTheWorkSinceTheLastCheckpoint() {
        // The first 1,000 s save 900 s of work, and each later link 800 s after its restart.
        const auto risk = played({{{{2000, 100, 10, 50, 0, never, 1000}}}, {}, 1});
        QCOMPARE(risk.finish[0], 2000 + 50 + 3 * 110);
        QCOMPARE(risk.interruptions[0], 2);
    }

    static void jobsOfOneStackErrTogether() {
        const auto spread = [](bool isOneStack) {
            RiskRequest request{.trials = 20000};
            for (int job = 0; job < 16; ++job) {
                request.jobs.push_back(
                    {{3600}, 0.05, 0.05, 0.7, 0, 1, 0, isOneStack ? 0 : job, job});
            }
            const Estimate hours = spreadOf(played(request).gpuHours);
            return std::log(hours.high / hours.low) / (2 * 1.645);
        };
        VERIFY_NEAR(spread(true), 0.05 * std::sqrt(0.7 + 0.3 / 16), 0.03);
        VERIFY_NEAR(spread(false), 0.05 / 4, 0.03);
    }

    static void aSeedGivesTheSameTrialsOnAnyThreads() {
        const RiskRequest request{{{{1e5, 1e3, 10, 50, 100, 2e4}, 0.1, 0.2, 0.7}}, {}, 500, 7};
        QCOMPARE(played(request, 1).finish, played(request, 3).finish);
    }
};

QTEST_GUILESS_MAIN(SchedulerTest)
#include "tst_scheduler.moc"
