#include "judge/web/route.hpp"

#include "judge/model/text.hpp"

namespace gavel {

store::Slice ApiCall::slice() const {
  return {fields.number("offset", 0).value_or(0),
          fields.number("limit", 1, page ? 1000 : kLargestId).value_or(50)};
}

Routes::Options Routes::add(const std::string& request, Rule rule, const std::string& fields,
                            std::function<Reply(const ApiCall&)> handler) {
  const std::vector<std::string> words = split(request);
  all.push_back({words.at(0), words.at(1), rule, split(fields), std::move(handler)});
  return Options(all.back());
}

}  // namespace gavel
