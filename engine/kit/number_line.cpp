#include "kit/number_line.hpp"

#include <algorithm>

namespace pathlight {

Search along_line(const Input& input, Teller& teller, Distance doubling_cost,
                  const std::function<void(Vertex from, Vertex to)>& trying) {
  // To overshoot by two and walk back is slower than to take one step back before doubling.
  const Vertex last = std::max(input.vertex(0), input.vertex(1)) + 1;
  const Range allowed{teller.errs("zero-left-out") ? 1 : 0,
                      teller.errs("line-too-short") ? last - 1 : last};
  teller.line(last + 1);
  return {teller, last + 1, [=](Vertex from, Ways& ways) {
            const auto move = [&](Vertex to, Distance cost, std::string_view how) {
              if (to > last && how == "doubling") ways.refuse("too-far", none);
              if (to < 0 || to > last) return;
              if (!allowed.holds(to)) return ways.refuse("slip", to);
              if (trying) trying(from, to);
              ways.to(to, cost, how);
            };
            move(from - 1, 1, "step-back");
            move(from + 1, 1, "step-on");
            move(2 * from, doubling_cost, "doubling");
          }};
}

}  // namespace pathlight
