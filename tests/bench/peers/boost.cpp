// Boost.Graph's side of the benchmark: boost ALGORITHM FILE RUNS.
// Prints the median time in milliseconds, and the sum of the finite distances.

#include <algorithm>
#include <boost/graph/bellman_ford_shortest_paths.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/graph/floyd_warshall_shortest.hpp>
#include <chrono>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

using Distance = std::int64_t;
using Vertex = std::uint32_t;

struct Road {
  std::int32_t weight;
};

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Road,
                                                 boost::no_property, Vertex, Vertex>;

constexpr Distance far = std::numeric_limits<Distance>::max();

Graph read_graph(const char* file) {
  std::ifstream input(file);
  Vertex count = 0;
  std::size_t edges = 0;
  input >> count >> edges;
  std::vector<std::pair<Vertex, Vertex>> ends(edges);
  std::vector<Road> roads(edges);
  for (std::size_t i = 0; i < edges; ++i) {
    input >> ends[i].first >> ends[i].second >> roads[i].weight;
    --ends[i].first;
    --ends[i].second;
  }
  return {boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), roads.begin(), count};
}

std::vector<Distance> all_pairs(const Graph& graph) {
  const std::size_t count = num_vertices(graph);
  std::vector<Distance> cells(count * count);
  std::vector<Distance*> rows;
  rows.reserve(count);
  for (std::size_t row = 0; row < count; ++row) rows.push_back(&cells[row * count]);
  const auto weights = boost::make_transform_value_property_map(
      [](std::int32_t weight) { return Distance{weight}; }, get(&Road::weight, graph));
  boost::floyd_warshall_all_pairs_shortest_paths(
      graph, rows, weights, std::less<>(), boost::closed_plus<Distance>(far), far, Distance{0});
  return cells;
}

std::vector<Distance> solve(const Graph& graph, const std::string& algorithm) {
  if (algorithm == "floyd-warshall") return all_pairs(graph);
  const Vertex count = num_vertices(graph);
  std::vector<Distance> distance(count, far);
  std::vector<Vertex> parent(count);
  distance[0] = 0;
  const auto weights = get(&Road::weight, graph);
  if (algorithm == "bfs") {
    const auto recorders =
        std::pair(boost::record_distances(distance.data(), boost::on_tree_edge()),
                  boost::record_predecessors(parent.data(), boost::on_tree_edge()));
    boost::breadth_first_search(graph, 0, boost::visitor(boost::make_bfs_visitor(recorders)));
  } else if (algorithm == "bellman-ford") {
    boost::bellman_ford_shortest_paths(graph, count, weights, parent.data(), distance.data(),
                                       boost::closed_plus<Distance>(far), std::less<>(),
                                       boost::default_bellman_visitor());
  } else {
    boost::dijkstra_shortest_paths_no_color_map(
        graph, 0,
        boost::weight_map(weights).distance_map(distance.data()).predecessor_map(parent.data()));
  }
  return distance;
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark may end that way.
int main(int /*count*/, char** arguments) {
  const Graph graph = read_graph(arguments[2]);
  std::vector<double> times;
  std::vector<Distance> distances;
  for (int run = std::stoi(arguments[3]); run > 0; --run) {
    const auto start = std::chrono::steady_clock::now();
    distances = solve(graph, arguments[1]);
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - start;
    times.push_back(taken.count());
  }
  Distance sum = 0;
  for (const Distance distance : distances) sum += distance == far ? 0 : distance;
  std::ranges::sort(times);
  std::cout << times[times.size() / 2] << ' ' << sum << '\n';
}
