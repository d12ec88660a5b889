-- The NPCs of the hideout.

local bazaar = require("gear.bazaar")
local counters = require("gear.counters")
local dialogue = require("rules.dialogue")

---@param id string
---@param fields exile.PropFields
local function define(id, fields)
  fields.model = id
  fields.radius = 0.35
  fields.npc = true
  fields.landmark = "#e8dfcc"
  fields.prompt = "Talk"
  fields.on_use = dialogue.talk
  fields.on_choice = dialogue.answer
  exile.define.prop(id, fields)
end

define("seer", {
  name = "The Seer",
  greeting = "The golden gate leads where you are needed. The blue one remembers where you have been.",
  topics = {
    {
      ask = "Why are we here?",
      answer = "The Sovereign cast out all who would not kneel, and shut nine gates behind us. Each is "
        .. "held by something that did kneel.",
    },
    {
      ask = "What if I fall?",
      answer = "Then you wake by this fire, a little poorer. What you have killed stays dead, and what you "
        .. "have seen stays seen.",
    },
    { ask = "Farewell." },
  },
})

define("smith", {
  name = "The Smith",
  greeting = "Bring me what you find. I can make most of it better, and all of it different.",
  topics = {
    {
      ask = "How does the forge work?",
      answer = "A Bloodstone adds an affix to an item. A Bone Relic replaces all its affixes with new ones. "
        .. "Dust makes the weakest affix stronger, and you get Dust by salvaging what you do not want.",
    },
    {
      ask = "Can I change my weapon?",
      answer = "Pick up a bow and you are an archer. The skills come with the weapon. Your passives stay "
        .. "as they are, but you can refund them for gold.",
    },
    {
      ask = "Light the forge.",
      does = function(smith, hero)
        counters.open(hero, smith, "forge")
      end,
    },
  },
})

define("merchant", {
  name = "The Merchant",
  greeting = "Everything here had an owner once. None of them is coming back for it.",
  topics = {
    {
      ask = "What are maps?",
      answer = "Dreams of a land, and worse than the land. Feed one to the device and you have six portals "
        .. "to spend. The crueller the map, the richer, and the Smith can make them crueller.",
    },
    {
      ask = "Show me your wares.",
      does = function(merchant, hero)
        bazaar.open(hero, merchant)
      end,
    },
  },
})
