// The Mustache templates in pages/. A page's first line is its title, and the rest goes into
// layout.html. Those in parts/ are included by {{> name}}, or sent alone as the answer to a form.
// [[Text]] is translated.
#pragma once

#include <boost/json/value.hpp>
#include <map>
#include <string>
#include <vector>

#include "judge/web/http.hpp"
#include "judge/web/words.hpp"

namespace gavel {

// Any thread may use it.
class Pages {
 public:
  struct Context {
    std::string language;
    std::string target;
    boost::json::object facts;  // templates find them under `page`
  };

  Pages();

  // The first that we have of a list such as "zh-CN,zh;q=0.9", or else "en".
  static std::string language_among(const std::string& wanted);
  const Words& words(const std::string& language) const { return words_.at(language); }

  HttpReply render(unsigned status, const std::string& page, boost::json::object view,
                   Context context) const;

 private:
  std::map<std::string, Words> words_;
};

std::string address_of(const std::vector<std::string>& path, const boost::json::object& query);

}  // namespace gavel
