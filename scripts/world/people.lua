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
    {
      ask = "What did Vashka mean?",
      after = 3,
      answer = "That I knew him, before. Many people did. Ask me again when you have been to the abbey, if "
        .. "you still need to.",
    },
    {
      ask = "What sleeps under the palace?",
      after = 5,
      answer = "I never saw it. I saw what it made out of a kitchen boy's nightmare, and I helped to bury "
        .. "the kitchen. We called it the Dreamer. It means no more harm than weather does.",
    },
    {
      ask = "Was he right?",
      after = 9,
      answer = "He kept it asleep for forty years, and it cost everyone that he had. I think that he was "
        .. "right, and that it was not worth it. You will have to do better.",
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
      answer = "Each piece has only so much in it, and everything that I do uses some up. Bloodstones add "
        .. "affixes, Bone Relics take them away, and Dust makes them stronger. You get Dust by "
        .. "salvaging.",
    },
    {
      ask = "Can I change my weapon?",
      answer = "Pick up a bow and you can learn to shoot. Spells do not care what you hold. You stay what "
        .. "you are, but you can refund your passives for gold.",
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
      after = 4,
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

define("deserter", {
  name = "The Deserter",
  greeting = "I will take the night watch. I always do.",
  topics = {
    {
      ask = "Why did you desert?",
      answer = "The guard takes only those who never dream. I lied, for the pay. Then one night on the wall "
        .. "I dozed, and dreamed of a horse, and in the morning there was a horse. Most of one.",
    },
    {
      ask = "Any advice?",
      answer = "Anything big tells you what it is about to do. Red ground is a promise. Roll at the last "
        .. "moment, hit it while it gets its breath, and keep one draught for your mistake.",
    },
    {
      ask = "Thornheart would have let you go.",
      after = 8,
      answer = "I know. He left the postern unlocked. I went over the wall, so that they could not blame him.",
    },
    { ask = "Farewell." },
  },
})

define("cartographer", {
  name = "The Cartographer",
  greeting = "None of these places exists. I have been to about half.",
  topics = {
    {
      ask = "What is the atlas?",
      answer = "All the dreams that the device can reach, and how they join. Set your course on my table, "
        .. "and any map will take you there. Clear a place with a map of its tier or better, and you "
        .. "earn a say in what the dreams hold.",
    },
    {
      ask = "What lives in the maps?",
      answer = "Three things that it dreams of again and again: hunger, greed and being hunted. Each leaves "
        .. "crumbs. Put enough crumbs in the device, and you can meet the one that dropped them.",
    },
    {
      ask = "And beyond those?",
      after = 9,
      answer = "Each of the three has a key, and the three keys are one door. Past the sixteenth tier my "
        .. "paper runs out, but the maps do not.",
    },
    {
      ask = "Show me the atlas.",
      does = function(cartographer, hero)
        counters.open(hero, cartographer, "atlas")
      end,
    },
  },
})

exile.define.prop("atlas_table", {
  name = "Atlas",
  model = "atlas_table",
  radius = 0.6,
  landmark = "#c084fc",
  prompt = "Open",
  on_use = function(desk, hero)
    counters.open(hero, desk, "atlas")
  end,
})
