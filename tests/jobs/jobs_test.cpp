// What becomes of work that leaves the UI thread, and of its results.
#include "core/jobs/latest_job.h"
#include "tests/support/patience.h"

#include <QSemaphore>
#include <QTest>

#include <sys/resource.h>

using namespace nacre;

namespace {

/// Of the calling thread.
int niceness() {
    return getpriority(PRIO_PROCESS, 0);
}

Job delivering(int number, QList<int>& delivered) {
    return [&delivered, number]() -> Delivery {
        return [&delivered, number] {
            delivered.push_back(number);
        };
    };
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ofTheJobsThatWaitOnlyTheLatestRuns() {
        QList<int> delivered;
        LatestJob worker;
        for (int number = 0; number < 5; ++number) {
            worker.start(delivering(number, delivered));
        }
        EVENTUALLY(!worker.busy());
        QCOMPARE(delivered, (QList{0, 4}));
    }

    void abandonedJobsDeliverNothing() {
        QList<int> delivered;
        LatestJob worker;
        worker.start(delivering(0, delivered));
        worker.start(delivering(1, delivered));
        worker.abandon();
        worker.start(delivering(2, delivered));
        EVENTUALLY(!worker.busy());
        QCOMPARE(delivered, QList{2});
    }

    void nothingIsDeliveredToWhatIsGone() {
        QSemaphore ran;
        int deliveries = 0;
        const Job job = [&]() -> Delivery {
            ran.release();
            return [&] {
                ++deliveries;
            };
        };
        {
            QObject context;
            LatestJob worker;
            runInBackground(&context, job);
            worker.start(job);
            ran.acquire(2);
        }
        finishBackgroundJobs();
        bool hasLaterResult = false;
        runInBackground(this, [&]() -> Delivery {
            return [&] {
                hasLaterResult = true;
            };
        });
        EVENTUALLY(hasLaterResult);
        QCOMPARE(deliveries, 0);
    }

    void whatAJobThrowsIsDelivered() {
        std::vector<std::string> said;
        const auto note = [&](const Diagnostic& problem) {
            said.push_back(describe(problem));
        };
        LatestJob worker;
        worker.start(catching([]() -> Delivery { throw Error("a.nmat", "is torn"); }, note));
        worker.start(catching([]() -> Delivery { throw std::length_error("too long"); }, note));
        EVENTUALLY(!worker.busy());
        QCOMPARE(said.size(), 2U);
        QVERIFY(said[0].ends_with("a.nmat: is torn") && said[1].ends_with("too long"));
    }

    void workersGiveWayToTheWindow() {
        const int own = niceness();
        QList<int> theirs;
        const Job measure = [&]() -> Delivery {
            return [&, found = niceness()] {
                theirs.push_back(found);
            };
        };
        LatestJob worker;
        worker.start(measure);
        runInBackground(this, measure);
        EVENTUALLY(theirs.size() == 2);
        QCOMPARE(niceness(), own);
        QCOMPARE(theirs, QList<int>(2, std::min(own + 5, PRIO_MAX - 1)));
    }
};

QTEST_GUILESS_MAIN(JobsTest)
#include "jobs_test.moc"
