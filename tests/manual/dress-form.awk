# Prints an OBJ model of four parts: a pleated gown with a sash, on a dressmaker's form and its stand.

function blend(from, to, share) { return from + (to - from) * share }

# A Catmull-Rom curve through the numbers of `list`, at `place` from 0 to 1.
function curve(list, place,    knots, count, i, t, a, b, c, d) {
    count = split(list, knots)
    i = place < 1 ? 1 + int(place * (count - 1)) : count - 1
    t = 1 + place * (count - 1) - i
    b = knots[i]
    c = knots[i + 1]
    a = i > 1 ? knots[i - 1] : 2 * b - c
    d = i + 2 <= count ? knots[i + 2] : 2 * c - b
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
}

# Turns an outline about +Y, from the top down. `pleats` is their depth at the hem, as a share of the radius.
function lathe(part, heights, radii, depth, pleats,    row, column, place, angle, fold, radius, y, corner) {
    print "o " part "\nusemtl " part
    for (row = 0; row <= rows; ++row) {
        for (column = 0; column <= columns; ++column) {
            place = row / rows
            angle = 2 * pi * (column / columns - 0.5)
            fold = sin(13 * angle + 1.5 * sin(3 * angle) + place) * (place > 0.3 ? (place - 0.3) / 0.7 : 0)
            radius = curve(radii, place) * (1 + pleats * fold)
            y = curve(heights, place)
            print "v", radius * sin(angle), y, radius * cos(angle) * blend(depth, 1, pleats ? place * place : 0)
            print "vt", angle * curve(radii, place), y
            ++vertices
            if (row && column) {
                corner = vertices - columns - 2
                print "f", corner "/" corner, vertices - 1 "/" vertices - 1, vertices "/" vertices, corner + 1 "/" corner + 1
            }
        }
    }
}

BEGIN {
    pi = atan2(0, -1)
    rows = 40
    columns = 130
    print "mtllib dress-form.mtl"
    lathe("Form", "1.6 1.59 1.52 1.47 1.43 1.37 1.3", "0.001 0.045 0.05 0.09 0.175 0.175 0.16", 0.72, 0)
    lathe("Gown", "1.36 1.27 1.16 1.06 0.92 0.7 0.44 0.18", "0.178 0.18 0.14 0.125 0.2 0.3 0.39 0.47", 0.75, 0.11)
    lathe("Sash", "1.125 1.12 1.08 1.04 1.035", "0.12 0.137 0.133 0.14 0.12", 0.8, 0)
    lathe("Stand", "0.3 0.18 0.08 0.045 0.03 0", "0.02 0.02 0.03 0.1 0.22 0.23", 1, 0)
}
