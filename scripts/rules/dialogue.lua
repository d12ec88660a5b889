-- Talking to people: about a quest if they have news, and else about their topics.

local quests = require("rules.quests")

exile.declare.field(
  "prop",
  "greeting",
  { doc = "What a person says who has no news.", holds = "text", default = "" }
)
exile.declare.field("prop", "topics", {
  doc = "What a person can be asked. A prop that has some needs no `on_use`.",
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
---@param value string|integer
function dialogue.answer(person, hero, value)
  local news, topic = quests.news(hero, person.id), person.definition.topics[value]
  if value == quests.ANSWER and news then
    quests.advance(hero, news)
  elseif topic and topic.does then
    topic.does(person, hero)
  end
  if topic and topic.answer or quests.news(hero, person.id) then
    dialogue.talk(person, hero, topic and topic.answer)
  end
end

---Lets a giver with a use of its own, such as a shop, tell its news first.
---@param prop exile.Prop
local function put_news_first(prop)
  local on_use, on_choice = prop.on_use, prop.on_choice
  ---@cast on_use -nil
  prop.on_use = function(person, hero)
    if quests.news(hero, person.id) then
      dialogue.talk(person, hero)
    else
      on_use(person, hero)
    end
  end
  prop.on_choice = function(person, hero, value)
    if value == quests.ANSWER then
      dialogue.answer(person, hero, value)
    elseif on_choice then
      on_choice(person, hero, value)
    end
  end
end

---@type table<string, boolean>
local is_giver = {}

exile.patch_all.quest(function(quest)
  if quest.giver then
    is_giver[quest.giver] = true
  end
end)

exile.patch_all.prop(function(prop)
  local has_topics = type(prop.topics) == "table" and #prop.topics > 0
  if not prop.on_use and (has_topics or is_giver[prop.id]) then
    prop.on_use, prop.on_choice = dialogue.talk, dialogue.answer
    prop.prompt = prop.prompt == "Use" and "Talk" or prop.prompt
  elseif is_giver[prop.id] and (prop.on_use ~= dialogue.talk or prop.on_choice ~= dialogue.answer) then
    put_news_first(prop)
  end
end)

return dialogue
