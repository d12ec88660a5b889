-- Talking to people: about a quest if they have news, and else about their topics.

local quests = require("rules.quests")

exile.declare.field(
  "prop",
  "greeting",
  { doc = "What a person says who has no news.", holds = "text", default = "" }
)
exile.declare.field("prop", "topics", {
  doc = "What a person can be asked.",
  holds = "list",
  default = {},
  each = {
    doc = "One thing to say to a person.",
    holds = "record",
    fields = {
      ask = { doc = "The hero's words.", holds = "text" },
      answer = { doc = "The person's. Without any, the talk ends.", holds = "text", optional = true },
      does = {
        doc = "What happens.",
        holds = "function",
        signature = "fun(person: exile.Entity, hero: exile.Entity)",
        optional = true,
      },
    },
  },
})

local dialogue = {}

---@param person exile.Entity
---@param hero exile.Entity
---@param words string?
function dialogue.talk(person, hero, words)
  local definition, news, choices = person.definition, quests.news(hero, person.id), {}
  if news then
    words, choices[1] = quests.speech(hero, news)
  end
  for index, topic in ipairs(news and {} or definition.topics) do
    choices[index] = { label = topic.ask, value = index }
  end
  person:face(hero.at)
  hero:offer(person, {
    title = person.name,
    text = words or definition.greeting,
    portrait = definition.model,
    choices = choices,
  })
end

---@param person exile.Entity
---@param hero exile.Entity
---@param value "quest"|integer
function dialogue.answer(person, hero, value)
  local news, topic = quests.news(hero, person.id), person.definition.topics[value]
  if value == "quest" and news then
    quests.advance(hero, news)
  elseif topic and topic.does then
    topic.does(person, hero)
  end
  if topic and topic.answer or quests.news(hero, person.id) then
    dialogue.talk(person, hero, topic and topic.answer)
  end
end

return dialogue
