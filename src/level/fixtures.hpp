// A set of small things that stand in a level, such as towers or links, and that come and go one at a time.
#pragma once

#include "base/bit_cast.hpp"
#include "level/rect_trie.hpp"
#include "math/cover_mask.hpp"
#include "math/random.hpp"
#include "rules/link.hpp"

namespace throng {

// A standing tower, as walkers meet it.
struct Post {
    Vec3 foot{0};
    float radius = 0;
    float height = 0;

    bool operator==(const Post&) const = default;
};

inline Rect cover_of(const Post& post) { return grown(Rect{flat(post.foot), flat(post.foot)}, post.radius); }

inline uint64_t digest_of(std::initializer_list<float> numbers) {
    uint64_t digest = 0;
    for (const float number : numbers) digest = mixed(digest + bits_as<uint32_t>(number) + 1);
    return digest;
}
inline uint64_t digest_of(const Post& post) {
    return digest_of({post.foot.x, post.foot.y, post.foot.z, post.radius, post.height});
}
inline uint64_t digest_of(const Link& link) {
    return digest_of({link.from.x, link.from.y, link.from.z, link.to.x, link.to.y, link.to.z, link.seconds,
                      link.both_ways ? 1.0F : 0.0F});
}

template <class Item>
class Fixtures {
public:
    explicit Fixtures(const Memory& memory = {}) : trie_(memory) {}

    // Tags and room are as in RectTrie.
    void make_room(size_t count) { trie_.make_room(count); }
    void insert(const Item& item, uint32_t tag) {
        trie_.insert(item, tag);
        mask_.add(cover_of(item));
        digest_ += digest_of(item);
    }
    void erase(const Item& item, uint32_t tag) {
        trie_.erase(item, tag);
        digest_ -= digest_of(item);
    }
    void clear() {
        trie_.clear();
        mask_.clear();
        digest_ = 0;
    }

    [[nodiscard]] Rect cover() const { return trie_.cover(); }
    // It may still show some that have gone.
    [[nodiscard]] const CoverMask& mask() const { return mask_; }
    [[nodiscard]] size_t size() const { return trie_.size(); }
    [[nodiscard]] size_t slots() const { return trie_.slots(); }
    // The same for the same items, whatever their tags and the order in which they came.
    [[nodiscard]] uint64_t digest() const { return digest_; }

    // Whether test(item) holds for any in the region. The order in which they are met must not matter.
    template <class Region, class Test>
    bool any(const Region& region, const Test& test) const {
        return trie_.any(region, test);
    }

    bool operator==(const Fixtures& other) const { return trie_ == other.trie_ && digest_ == other.digest_; }

private:
    RectTrie<Item> trie_;
    uint64_t digest_ = 0;
    CoverMask mask_;
};

}  // namespace throng
