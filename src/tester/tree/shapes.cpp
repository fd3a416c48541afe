#include "tester/tree/shapes.hpp"

#include <algorithm>

namespace quod::format {

Integer uniform(Random& random, Interval range) {
  const auto span = static_cast<Uint128>(range.most - range.least);
  if (span < UINT64_MAX) {
    return range.least + random.below(static_cast<std::uint64_t>(span) + 1);
  }
  const Uint128 high = Uint128{random.bits()} << 64U;
  return range.least + static_cast<Integer>((high | random.bits()) % (span + 1));
}

Integer Spread::draw(Random& random, Interval range, int widening) const {
  const Integer far = widening == 0 ? reach : times(reach + 1, power(2, widening));
  const auto around = [&](Integer centre, Integer distance) {
    return uniform(random, {range.nearest(centre - distance), range.nearest(centre + distance)});
  };
  switch (kind) {
    case Kind::near_zero:
      return around(range.nearest(0), far);
    case Kind::high:
      return around(range.most, far);
    case Kind::low:
      return around(range.least, far);
    case Kind::ends:
      return around(random.pick({range.least, range.most, range.nearest(0)}), far);
    case Kind::magnitudes: {
      // Powers of two are where types end, and where a product of two wraps to zero.
      int bits = 1;
      while (power(2, bits) <= std::min(std::max(-range.least, range.most), largest - 1)) {
        ++bits;
      }
      const Integer size = power(2, random.below(bits + 1));
      const Integer signed_size = range.least < 0 && random.one_in(2) ? -size : size;
      return random.one_in(2)
                 ? around(range.nearest(0), plus(size, far))
                 : around(range.nearest(signed_size), std::min<Integer>(far, 1 + widening));
    }
    default:
      return uniform(random, range);
  }
}

Spread random_spread(Random& random, bool only_small) {
  using enum Spread::Kind;
  const Spread::Kind kind =
      only_small ? near_zero
                 : random.pick({near_zero, near_zero, whole, whole, ends, high, low, magnitudes});
  return {.kind = kind,
          .reach = kind == near_zero ? random.pick({1, 2, 3, 5, 9, 9, 20, 100})
                                     : random.pick({0, 1, 2, 10})};
}

std::string random_text(Random& random, std::string_view alphabet, std::size_t length,
                        Shape shape) {
  std::string text(length, shape == Shape::highest ? alphabet.back() : alphabet.front());
  if (shape == Shape::highest || shape == Shape::lowest || shape == Shape::equal) {
    // One odd character, at the end, is the worst case of most searches in text.
    if (shape == Shape::equal && length > 0) {
      text.back() = random.pick(alphabet);
    }
    return text;
  }
  const char favourite = random.pick(alphabet);
  const int bias = random.pick({0, 0, 50, 80});
  for (std::size_t at = 0; at < length; ++at) {
    if (shape == Shape::caterpillar) {
      text[at] = alphabet[at % std::min<std::size_t>(2, alphabet.size())];
    } else {
      text[at] = random.percent(bias) ? favourite : random.pick(alphabet);
    }
  }
  if (shape == Shape::sorted) {
    std::ranges::sort(text);
  } else if (shape == Shape::reversed) {
    std::ranges::sort(text, std::greater{});
  }
  return text;
}

}  // namespace quod::format
