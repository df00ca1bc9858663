#pragma once

#include <emscripten/val.h>

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "api/flood.hpp"
#include "api/wrong_runs.hpp"
#include "core/message.hpp"
#include "search/path_tree.hpp"
#include "trace/trace.hpp"

/// Engine values as plain JavaScript data. wasm/src/native/native.ts declares the same shapes.
namespace pathlight::bindings {

using emscripten::val;

val object(std::initializer_list<std::pair<const char*, val>> fields);

val to_js(std::string_view text);
val to_js(const Message& message);
val to_js(const std::vector<Message>& messages);
/// Null when the route is empty.
val to_js(const Route& route);
val to_js(const Trace& trace);
val to_js(const Flood& flood);
/// Without its trace.
/// `right_run` has the fields in which the right recording differs. This adds its trace.
val to_js(const WrongRun& run, val right_run);

template <class Items, class Convert>
val array_of(const Items& items, Convert convert) {
  val array = val::array();
  int index = 0;
  for (const auto& item : items) array.set(index++, convert(item));
  return array;
}

/// `{value}` or `{error}`.
template <class T, class Convert>
val result_of(Result<T> result, Convert convert) {
  return result ? object({{"value", convert(*result)}})
                : object({{"error", to_js(result.error())}});
}

/// The items' memory as a typed array of `Element`. It is emptied when the memory grows.
template <class Element, class Items>
val view_as(const Items& items) {
  const auto bytes = std::as_bytes(std::span(items));
  const void* start = bytes.data();
  return val(emscripten::typed_memory_view(bytes.size() / sizeof(Element),
                                           static_cast<const Element*>(start)));
}

/// A typed array that JavaScript may keep.
template <class Element, class Items>
val copy_as(const Items& items) {
  return view_as<Element>(items).template call<val>("slice");
}

/// The items whose memory a typed array of `Element` holds.
template <class Item, class Element>
std::vector<Item> items_from(const val& array) {
  std::vector<Item> items(array["byteLength"].as<std::size_t>() / sizeof(Item));
  view_as<Element>(items).template call<void>("set", array);
  return items;
}

}  // namespace pathlight::bindings
