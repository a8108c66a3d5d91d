// throng self-test: does this build give the same bits as every other?
#include "api.hpp"
#include "files.hpp"
#include "subcommand.hpp"

namespace throng::cli {
namespace {

int self_test(const Arguments& /*none*/) {
    call(throng_self_test);
    std::string paths;
    for (uint32_t simd = THRONG_SIMD_NONE; *throng_simd_get_name(simd) != '\0'; ++simd) {
        if (throng_simd_is_available(simd) != 0)
            paths += std::string(paths.empty() ? "" : ", ") + throng_simd_get_name(simd);
    }
    print("This build gives the known hashes on every SIMD path: " + paths + "\n");
    return success;
}

}  // namespace

Subcommand self_test_command() {
    return {"self-test", "Check this build against known hashes", {}, self_test};
}

}  // namespace throng::cli
