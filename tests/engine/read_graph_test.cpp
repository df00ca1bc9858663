#include "text/read_graph.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "support/messages.hpp"

namespace pathlight::test {
namespace {

/// `NAMES| FROM>TO=WEIGHT ...`, with the vertex count where there are no names; or else the error.
std::string read(std::string_view text, std::string_view format = "auto") {
  const auto graph = read_graph(text, {.format = std::string(format)});
  if (!graph) return spelled(graph.error());
  std::string all = graph->names;
  std::ranges::replace(all, '\n', '|');
  if (all.empty()) all = std::to_string(graph->list.vertex_count) + "|";
  for (const Edge& edge : graph->list.edges) {
    all += " " + std::to_string(edge.from) + ">" + std::to_string(edge.to);
    all += "=" + std::to_string(edge.weight);
  }
  return all;
}

TEST_CASE("an edge list takes any labels, lone vertices and a default weight of 1") {
  CHECK(read("서울 부산 325\n부산 서울\n제주") == "서울|부산|제주| 0>1=325 1>0=1");
  CHECK(read("a A 0\na a -2\na A +3") == "a|A| 0>1=0 0>0=-2 0>1=3");
  CHECK(read("01 1 2") == "01|1| 0>1=2");
  CHECK(read(R"("New York","a ""b"", #c",2)") == R"(New York|a "b", #c| 0>1=2)");
  CHECK(read("C# F# 1") == "C#|F#| 0>1=1");
  CHECK(read("") == "0|");
}

TEST_CASE("an edge list reads the same however it was saved") {
  for (const std::string_view text : {
           "A B 4\nB C -1",
           "\uFEFFA B 4\r\nB C -1\r\n",
           "A B 4\rB C -1\r",
           "A\tB\t4\n\n \t\n  B   C  -1  \n",
           "A, B, 4,\n,,\nB;C;-1",
           ",A,B,4\n,B,C,-1",
           "# title\nA B 4 # note\nB C -1",
           "A\u00A0B\u30004\u200B\nB\u2003C \u22121",
           "\"A\",\"B\",\"4\"\n\"B\",\"C\",\"-1.0\"",
       }) {
    INFO(std::string(text));
    CHECK(read(text) == "A|B|C| 0>1=4 1>2=-1");
  }
}

TEST_CASE("labels keep their numbers as the table of names grows") {
  std::string text;
  for (int i = 0; i < 3000; ++i) {
    text += "v" + std::to_string(i) + " v" + std::to_string(i / 2) + "\n";
  }
  const ReadGraph graph = read_graph(text, {.format = "edges", .directed = false}).value();
  CHECK(graph.list.vertex_count == 3000);
  CHECK_FALSE(graph.list.directed);
  Vertex next = 0;
  CHECK(std::ranges::all_of(graph.list.edges, [&](const Edge& edge) {
    return edge.from == next++ && edge.to == edge.from / 2;
  }));
}

TEST_CASE("an error in an edge list names its line and cause") {
  CHECK(read("A B 1\r\n\r\n# note\r\nB C far") == "4: bad-weight far");
  CHECK(read("A B 1 2 3 4") == "1: field-count 6");
  CHECK(read("A B\nA B 1 5") == "2: field-count 4");
  CHECK(read("A B\n\"A B 1") == "2: open-quote");
  CHECK(read("A \"\" 1") == "1: empty-label");
  CHECK(read("A B", "xml") == "0: unknown-format xml");
}

TEST_CASE("an empty cell does not turn a weight into a vertex") {
  CHECK(read("A,B,1\nA,,5") == "2: empty-label");
  CHECK(read("A,B,1\n,B,5") == "2: empty-label");
  CHECK(read("5 1\n1; ;5", "contest") == "2: empty-label");
  CHECK(read("A,B,") == "A|B| 0>1=1");
}

TEST_CASE("a message quotes only the start of a long word, in whole characters") {
  std::string word = "x";
  for (int i = 0; i < 100; ++i) word += "가";
  CHECK(read("A B " + word) == "1: bad-weight " + word.substr(0, 1 + (19 * 3)) + "…");
}

TEST_CASE("contest input counts from 1 unless a 0 appears") {
  CHECK(read("4 2\n1 2 5\n2 4 7") == "4| 0>1=5 1>3=7");
  CHECK(read("4 2\n1 2 5\n3 0 7") == "4| 1>2=5 3>0=7");
  const ReadGraph graph = read_graph("3 2\n\n1 2 5\n2 3 7").value();
  CHECK(graph.format == "contest");
  CHECK(graph.first_number == 1);
  CHECK(graph.lines == std::vector<std::int32_t>{3, 4});
  CHECK(spelled(graph.notes.at(0)) == "0: numbered-from 1");
}

TEST_CASE("a first row of two numbers is a header only where the rest agrees") {
  CHECK(read("3 2\n1 2\n2 3") == "3| 0>1=1 1>2=1");
  CHECK(read("5 0") == "5|");
  CHECK(read("1 2\n2 3\n3 1") == "1|2|3| 0>1=1 1>2=1 2>0=1");
  CHECK(read("1 2 5\n2 3 7") == "1|2|3| 0>1=5 1>2=7");
  CHECK(read("3 2\n1 2\n2 3", "edges") == "3|2|1| 0>1=1 2>1=1 1>0=1");
}

TEST_CASE("an error in contest input names its line and cause") {
  CHECK(read("", "contest") == "1: contest-header");
  CHECK(read("\n3 2 1 1 1", "contest") == "2: contest-header");
  CHECK(read("three 2", "contest") == "1: not-an-integer vertex-count three");
  CHECK(read("3 2\n1 2 5\n\n") == "2: missing-edges 2 1");
  CHECK(read("3 1\n1 2 5\n2 3 5") == "3: extra-edges 1");
  CHECK(read("3 2\n1 2 5\n2") == "3: field-count 1");
  CHECK(read("3 2\n1 2 5\n2 x 5") == "3: not-an-integer vertex x");
  CHECK(read("3 2\n1 2 5\n2 3 \"5") == "3: open-quote");
  CHECK(read("3 2\n1 2 5\n2 4 5") == "3: vertex-out-of-range 4 1 3");
  CHECK(read("3 2\n1 3 5\n0 1 5") == "2: vertex-out-of-range 3 0 2");
  CHECK(read("3 1\n1 -1 5") == "2: vertex-out-of-range -1 1 3");
  CHECK(read("3 1\n4294967297 1 5") == "2: vertex-out-of-range 4294967297 1 3");
}

TEST_CASE("a declared size is refused at the header, and never allocated on trust") {
  CHECK(read("5000001 1\n1 2 3") == "1: out-of-range vertex-count 5000001 0 5000000");
  CHECK(read("3 10000001\n1 2 3") == "1: out-of-range edge-count 10000001 0 10000000");
  CHECK(read("3 18446744073709551617\n1 2 3") ==
        "1: out-of-range edge-count 18446744073709551617 0 10000000");
  CHECK(read("-3 1\n1 2 3") == "1: out-of-range vertex-count -3 0 5000000");
  CHECK(read("5000000 10000000\n1 2 3") == "2: missing-edges 10000000 1");
  CHECK(read("5000000 1\n1 5000000 3") == "5000000| 0>4999999=3");
}

}  // namespace
}  // namespace pathlight::test
