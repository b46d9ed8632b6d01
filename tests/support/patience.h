// Waits for what must come, with room for a loaded machine and a sanitizer. Qt Test's own five seconds have none.
#pragma once

#include <QTest>

namespace nacre::test {

inline constexpr int patienceMilliseconds = 120'000;

} // namespace nacre::test

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, nacre::test::patienceMilliseconds)
#define EVENTUALLY_EQUAL(actual, expected)                                                                             \
    QTRY_COMPARE_WITH_TIMEOUT(actual, expected, nacre::test::patienceMilliseconds)
