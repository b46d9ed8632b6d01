// Draws a node in all of its forms in one picture, with other inputs at every pixel, and says what each pixel saw.
#pragma once

#include "tests/nodes/formula.h"
#include "tests/support/render_rig.h"

namespace nacre::test {

/// One way to set a node up.
struct Form {
    Inputs settings; ///< Its choice and its flags.
    ValueType anyType = ValueType::Number;
};

/// A pixel shows three numbers, so a normal takes two readings, and coordinates take four.
enum class Part { Numbers, Spread, StepAcross, StepUp, Drift };

struct Reading {
    Form form;
    std::size_t output = 0;
    ValueType type = ValueType::Number;
    Part part = Part::Numbers;

    QString describe(const Definition& node) const;
};

/// What the inputs are fed.
struct Feed {
    Spans spans{};               ///< Other inputs vary over their sliders.
    dvec2 pixelSizes{3e-4, 0.1}; ///< The least and the most, in UV.
    bool extremes = false;       ///< Zeros, ones and huge numbers instead. A pixel then shows 1 for what is not finite.
};

/// The readings take turns, row by row.
class NodePicture {
public:
    NodePicture(const Definition& node, Feed feed);

    glm::ivec2 size() const { return m_view.size; }
    const std::vector<Reading>& readings() const { return m_readings; }
    std::vector<glm::ivec2> pixelsOf(std::size_t reading) const;
    dvec3 shownAt(glm::ivec2 pixel) const { return m_image.at(pixel); }

    /// Each `wobble` above 0 moves the inputs another way, by about what single precision loses.
    Sample sampleAt(glm::ivec2 pixel, int wobble = 0) const;

private:
    friend class NodeRig;

    Material material() const;
    Node probeFor(std::size_t input) const;
    Span spanOf(const InputDefinition& input) const;
    double skew() const;

    const Definition& m_node;
    Feed m_feed;
    std::vector<Reading> m_readings;
    View m_view;
    LinearImage m_image;
};

class NodeRig : public RenderRig {
public:
    NodeRig();

    /// Pictures of one node share a program, whatever the feed.
    NodePicture draw(const Definition& node, const Feed& feed);
};

} // namespace nacre::test
