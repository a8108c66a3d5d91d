// The game's own use of GLM. Its functions are emitted out of line with the game's flags, ahead of
// Throng's in the link, so the linker would hand them to Throng if the names were the same.
#include <glm/glm.hpp>

glm::vec3 follow(glm::vec3 eye, glm::vec3 target, float lag) {
    glm::vec3 step = (target - eye) / lag + glm::normalize(-target) * lag;
    step /= lag;
    step *= glm::length(glm::vec2(step.x, step.z) / lag);
    eye += step;
    return eye;
}
