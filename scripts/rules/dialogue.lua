-- Dialogue with NPCs: about a quest if they have one to offer or reward, and else about their topics.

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
      after = {
        doc = "The level of the zones that the hero must have cleared before it can be asked.",
        holds = "integer",
        min = 0,
        default = 0,
      },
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

---@param npc exile.Entity
---@param hero exile.Entity
---@param text string?
function dialogue.talk(npc, hero, text)
  local definition = npc.definition
  local quest = quests.pending_for(hero, npc.id)
  local choices = {}
  if quest then
    text, choices[1] = quests.speech(hero, quest)
  else
    for index, topic in ipairs(definition.topics) do
      if topic.after <= (hero.data.conquered or 0) then
        choices[#choices + 1] = { label = topic.ask, value = index }
      end
    end
  end
  npc:face(hero.at)
  hero:offer(npc, {
    title = npc.name,
    text = text or definition.greeting,
    portrait = definition.model,
    choices = choices,
  })
end

---@param npc exile.Entity
---@param hero exile.Entity
---@param value string|integer
function dialogue.answer(npc, hero, value)
  local quest = quests.pending_for(hero, npc.id)
  local topic = npc.definition.topics[value]
  if value == quests.ANSWER and quest then
    quests.advance(hero, quest)
  elseif topic and topic.does then
    topic.does(npc, hero)
  end
  if topic and topic.answer or quests.pending_for(hero, npc.id) then
    dialogue.talk(npc, hero, topic and topic.answer)
  end
end

---Wraps a quest giver's own `on_use`, such as a shop's, so that it talks about a pending quest first.
---@param prop exile.Prop
local function put_quests_first(prop)
  local on_use = prop.on_use
  local on_choice = prop.on_choice
  ---@cast on_use -nil
  prop.on_use = function(npc, hero)
    if quests.pending_for(hero, npc.id) then
      dialogue.talk(npc, hero)
    else
      on_use(npc, hero)
    end
  end
  prop.on_choice = function(npc, hero, value)
    if value == quests.ANSWER then
      dialogue.answer(npc, hero, value)
    elseif on_choice then
      on_choice(npc, hero, value)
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
    prop.on_use = dialogue.talk
    prop.on_choice = dialogue.answer
    if prop.prompt == "Use" then
      prop.prompt = "Talk"
    end
  elseif is_giver[prop.id] and (prop.on_use ~= dialogue.talk or prop.on_choice ~= dialogue.answer) then
    put_quests_first(prop)
  end
end)

return dialogue
