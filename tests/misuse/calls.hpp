// A good call of every function that returns a status, with arguments that say how they can be spoilt.
#pragma once

#include <functional>
#include <type_traits>
#include <vector>

#include "misuse/scene.hpp"

namespace test {

struct Argument {
    enum class Role { plain, needed, vector, real, unit, size, items, capacity };

    template <class T>
    Argument(T value, Role given = usual_role<T>()) : role(given) {
        if constexpr (std::is_pointer_v<T>) {
            pointer = value;
        } else if constexpr (std::is_floating_point_v<T>) {
            real = value;
        } else if constexpr (!std::is_null_pointer_v<T>) {
            whole = static_cast<uint64_t>(value);
        }
    }

    template <class T>
    static constexpr Role usual_role() {
        if (std::is_same_v<T, const throng_vec3*>) return Role::vector;
        if (std::is_same_v<T, SceneUnit>) return Role::unit;
        if (std::is_pointer_v<T>) return Role::needed;
        return std::is_floating_point_v<T> ? Role::real : Role::plain;
    }

    Role role;
    const void* pointer = nullptr;
    double real = 0;
    uint64_t whole = 0;  // for `items`, the size of one
};
using Arguments = std::vector<Argument>;

struct Call {
    std::string name;
    std::function<Arguments(Scene& scene)> arguments;
    std::function<throng_status(const Arguments&, throng_error*)> make;
};

const std::vector<Call>& every_call();
// Those that allocate, again on each of the stages, and a step from each of its ticks.
std::vector<Call> calls_on_stages();

// A call that is ready to be made, on a scene of its own. A list or a text goes into `buffer`.
struct Attempt {
    explicit Attempt(const Call& planned);

    throng_status make() { return call.make(arguments, &error); }

    const Call& call;
    Scene scene;
    Arguments arguments;
    std::vector<char> buffer;
    throng_error error{};
};

}  // namespace test
