#include "core/mesh/reader/obj_outline.h"

#include "core/base/parallel.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <variant>

namespace nacre {
namespace {

struct NotPlain {};

void require(bool holds) {
    if (!holds) {
        throw NotPlain();
    }
}

bool isBlank(char letter) {
    return letter == ' ' || letter == '\t';
}

/// What is left of a line.
class Line {
public:
    explicit Line(std::string_view text) : m_rest(text) {}

    std::string_view keyword() {
        const std::string_view word(m_rest.begin(), std::ranges::find_if(m_rest, isBlank));
        m_rest.remove_prefix(word.size());
        return word;
    }

    bool hasMore() {
        while (!m_rest.empty() && isBlank(m_rest.front())) {
            m_rest.remove_prefix(1);
        }
        return !m_rest.empty();
    }

    bool skip(char letter) {
        const bool isThere = m_rest.starts_with(letter);
        m_rest.remove_prefix(isThere ? 1 : 0);
        return isThere;
    }

    void endWord() const { require(m_rest.empty() || isBlank(m_rest.front())); }

    float number() {
        hasMore();
        const auto value = take<double>();
        require(std::abs(value) <= std::numeric_limits<float>::max());
        endWord();
        return static_cast<float>(value);
    }

    glm::vec3 vector() { return {number(), number(), number()}; }

    /// Into a list of `total` items. A negative one counts back from the `soFar` that precede the line.
    std::uint32_t index(std::size_t soFar, std::size_t total) {
        const auto given = take<std::int32_t>();
        const std::int64_t number = given < 0 ? static_cast<std::int64_t>(soFar) + given + 1 : given;
        require(number > 0 && static_cast<std::size_t>(number) <= total);
        return static_cast<std::uint32_t>(number);
    }

private:
    template <typename Number>
    Number take() {
        Number value = 0;
        const auto [end, error] = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value);
        require(error == std::errc());
        m_rest.remove_prefix(end - m_rest.data());
        return value;
    }

    std::string_view m_rest;
};

/// `text` ends with a line break.
template <typename Visitor>
void forEachLine(std::string_view text, const Visitor& visit) {
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(line.size() + 1);
        visit(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
    }
}

struct Counts {
    std::size_t positions = 0;
    std::size_t uvs = 0;
    std::size_t normals = 0;
};

/// Whole lines, for one thread.
struct Piece {
    std::string_view text;
    Counts before; ///< The items of earlier pieces.
    std::vector<std::variant<std::string_view, ObjRun>> statements;
};

std::vector<Piece> cutIntoPieces(std::string_view text) {
    constexpr std::size_t usualSize = 1 << 18;
    std::vector<Piece> pieces;
    while (!text.empty()) {
        const std::size_t size = text.find('\n', std::min(usualSize, text.size() - 1)) + 1;
        pieces.push_back({text.substr(0, size)});
        text.remove_prefix(size);
    }
    return pieces;
}

Counts countItems(std::string_view text) {
    Counts counts;
    forEachLine(text, [&](std::string_view line) {
        const std::string_view keyword = Line(line).keyword();
        counts.positions += keyword == "v" ? 1 : 0;
        counts.uvs += keyword == "vt" ? 1 : 0;
        counts.normals += keyword == "vn" ? 1 : 0;
    });
    return counts;
}

/// Scanners put a colour after each position.
bool hasColors(std::string_view text) {
    const std::size_t start = text.starts_with("v ") ? 0 : text.find("\nv ") + 1;
    Line line(text.substr(start, text.find_first_of("\r\n", start) - start));
    int words = 0;
    for (; line.hasMore(); line.keyword()) {
        ++words;
    }
    return words == 7;
}

class PieceReader {
public:
    PieceReader(Piece& piece, ObjOutline& outline) : m_piece(piece), m_outline(outline), m_soFar(piece.before) {}

    void read(std::string_view text) {
        Line line(text);
        const std::string_view keyword = line.keyword();
        if (keyword == "v") {
            m_outline.positions[m_soFar.positions] = line.vector();
            if (!m_outline.colors.empty()) {
                m_outline.colors[m_soFar.positions] = line.vector();
            }
            ++m_soFar.positions;
        } else if (keyword == "vt") {
            m_outline.uvs[m_soFar.uvs++] = {line.number(), line.number()};
            if (line.hasMore()) {
                line.number();
            }
        } else if (keyword == "vn") {
            m_outline.normals[m_soFar.normals++] = line.vector();
        } else if (keyword == "f") {
            readFace(line);
        } else if (!keyword.empty()) {
            readOther(keyword, text);
            return;
        }
        require(!line.hasMore());
    }

private:
    ObjCorner readCorner(Line& line) const {
        ObjCorner corner{line.index(m_soFar.positions, m_outline.positions.size())};
        if (line.skip('/')) {
            bool hasNormal = line.skip('/');
            if (!hasNormal) {
                corner.uv = line.index(m_soFar.uvs, m_outline.uvs.size());
                hasNormal = line.skip('/');
            }
            corner.normal = hasNormal ? line.index(m_soFar.normals, m_outline.normals.size()) : 0;
        }
        line.endWord();
        return corner;
    }

    void readFace(Line& line) {
        if (m_piece.statements.empty() || !std::holds_alternative<ObjRun>(m_piece.statements.back())) {
            m_piece.statements.emplace_back(ObjRun());
        }
        auto& run = std::get<ObjRun>(m_piece.statements.back());
        const std::size_t start = run.corners.size();
        while (line.hasMore()) {
            const ObjCorner& corner = run.corners.emplace_back(readCorner(line));
            const ObjCorner& first = run.corners[start];
            require((corner.uv == 0) == (first.uv == 0) && (corner.normal == 0) == (first.normal == 0));
        }
        require(run.corners.size() >= start + 3);
        run.cornerCounts.push_back(static_cast<std::uint32_t>(run.corners.size() - start));
    }

    void readOther(std::string_view keyword, std::string_view text) {
        using namespace std::string_view_literals;
        // To Assimp, a backslash joins two lines, and each of these ends one.
        require(!text.ends_with('\\') && text.find_first_of("\r\f\0"sv) == std::string_view::npos);
        if (keyword == "o" || keyword == "g" || keyword == "usemtl" || keyword == "mtllib") {
            m_piece.statements.emplace_back(text);
        } else {
            require(keyword.starts_with('#') || keyword == "s");
        }
    }

    Piece& m_piece;
    ObjOutline& m_outline;
    Counts m_soFar;
};

void writeText(std::vector<Piece>& pieces, ObjOutline& outline) {
    // Up to here, a float holds every whole number.
    constexpr std::size_t mostRuns = 1 << 24;
    for (Piece& piece : pieces) {
        for (auto& statement : piece.statements) {
            if (auto* run = std::get_if<ObjRun>(&statement)) {
                outline.text += fmt::format("v {} 0 0\nf -1 -1 -1\n", outline.runs.size());
                outline.runs.push_back(std::move(*run));
            } else {
                outline.text.append(std::get<std::string_view>(statement)) += '\n';
            }
        }
    }
    require(!outline.runs.empty() && outline.runs.size() <= mostRuns);
}

ObjOutline outlineOf(std::string_view text) {
    std::vector<Piece> pieces = cutIntoPieces(text);
    std::vector<Counts> counts(pieces.size());
    parallelFor(pieces.size(), [&](std::size_t index) { counts[index] = countItems(pieces[index].text); });
    Counts total;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Counts& own = counts[index];
        pieces[index].before = total;
        total = {total.positions + own.positions, total.uvs + own.uvs, total.normals + own.normals};
    }
    ObjOutline outline;
    outline.positions.resize(total.positions);
    outline.colors.resize(hasColors(text) ? total.positions : 0);
    outline.uvs.resize(total.uvs);
    outline.normals.resize(total.normals);
    parallelFor(pieces.size(), [&](std::size_t index) {
        PieceReader reader(pieces[index], outline);
        forEachLine(pieces[index].text, [&](std::string_view line) { reader.read(line); });
    });
    writeText(pieces, outline);
    return outline;
}

} // namespace

std::optional<ObjOutline> outlineObj(Bytes file) {
    if (!textOf(file).ends_with('\n')) {
        file.push_back('\n');
    }
    try {
        return outlineOf(textOf(file));
    } catch (const NotPlain&) {
        return std::nullopt;
    }
}

} // namespace nacre
