// A host's own GLM: out of line, with fast and fused arithmetic, and ahead of the library in the link.
// If the library's unoptimised code called these by the same names, the linker would give it these.
#include <glm/glm.hpp>

template <class V>
V use_every_operator(V a, V b, float s) {
    V c = (a + b) * s - (-a) / s + s * b + a * b - a / b + V(s) + (a + s) - (b - s);
    c += a;
    c -= b;
    c *= s;
    c /= s;
    return c == a ? glm::normalize(c) * glm::dot(a, b) : c * glm::length(b);
}

template glm::vec2 use_every_operator(glm::vec2, glm::vec2, float);
template glm::vec3 use_every_operator(glm::vec3, glm::vec3, float);
