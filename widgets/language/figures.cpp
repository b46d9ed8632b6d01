#include "widgets/language/figures.h"

#include "widgets/theme/text.h"

#include <QLocale>
#include <fmt/format.h>

namespace nacre {

QString formatCount(const std::string& digits) {
    constexpr std::size_t mostDigits = 12;
    if (digits.size() > mostDigits) {
        QString text = toQt(fmt::format("{}.{} × 10", digits[0], digits.substr(1, 2)));
        for (const char digit : std::to_string(digits.size() - 1)) {
            text += QString("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit - '0'];
        }
        return text;
    }
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(toQt(digits).toLongLong());
}

QString formatBytes(std::uint64_t bytes) {
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
}

QString withSign(int change) {
    return (change > 0 ? "+" : change < 0 ? "−" : "±") + QLocale().toString(std::abs(change));
}

} // namespace nacre
