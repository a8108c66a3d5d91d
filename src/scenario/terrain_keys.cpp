// The keys of terrain and of obstacles.
#include "scenario/shapes.hpp"

namespace throng {
namespace {

using namespace shape;

constexpr std::array box{
    Key{"min", position, "The lowest corner."}.required(),
    Key{"max", position, "The highest corner."}.required(),
};

constexpr std::array upright_cylinder{
    Key{"position", position, "The centre of its foot."}.required(),
    Key{"radius", cylinder_size, "On x and z."}.required(),
    Key{"height", cylinder_size, "From its foot up."}.required(),
};

constexpr std::array obstacle{
    Key{"name", name, "What remove_obstacle calls it. Several may share one."},
    Key{"box", object("box", box_keys), "An obstacle is a box or a cylinder."},
    Key{"cylinder", object("cylinder", cylinder_keys), "An upright cylinder."},
};
constexpr Shape obstacle_shape = object("obstacle", keys_in<obstacle>);

constexpr Shape row = list(coordinate, 1, limits::height_points);

constexpr std::array heights{
    Key{"origin", list(coordinate, 2, 2), "The x and z of the first point. By default 0 and 0."},
    Key{"cell", cell_size, "The distance between points. By default 1."},
    Key{"rows", list(row, 1, limits::height_points),
        "Rows of heights, all of one length. Rows run along z, and each row along x."}
        .required(),
};

constexpr std::array level{
    Key{"obstacles", list(obstacle_shape, 0, limits::obstacles),
        "Boxes and cylinders. A scenario's come after its map's."},
    Key{"heights", object("heights", keys_in<heights>).nullable(),
        "The ground, which is otherwise flat at y = 0. A scenario's replaces its map's."},
};

}  // namespace

Keys terrain_keys() { return level; }
Keys box_keys() { return box; }
Keys cylinder_keys() { return upright_cylinder; }

}  // namespace throng
