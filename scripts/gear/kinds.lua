-- The fields of gear and maps, and the kinds `affix`, `set` and `craft`.

local modifiers = require("lib.modifiers")

---@param doc string
---@return exile.FieldSpec
local function stats_field(doc)
  return { doc = doc, holds = "map", of = "stat", each = { holds = "number" }, default = {} }
end

exile.declare.field("item", "slot", {
  doc = "Where it is worn. An item with a slot drops by itself, and has a rarity.",
  holds = "choice",
  of = "slot",
  optional = true,
})
exile.declare.field("item", "style", {
  doc = "A weapon's style, or that of the weapon which an off-hand needs.",
  holds = "id",
  of = "style",
  optional = true,
})
exile.declare.field("item", "look", {
  doc = "The effect whose `attachments` show it on the hero who wears it.",
  holds = "id",
  of = "effect",
  optional = true,
})
exile.declare.field(
  "item",
  "rare_look",
  { doc = "Replaces `look` on a rare item.", holds = "id", of = "effect", optional = true }
)
exile.declare.field(
  "item",
  "level",
  { doc = "The lowest zone level that drops it.", holds = "integer", min = 1, default = 1 }
)
exile.declare.field(
  "item",
  "weight",
  { doc = "How often it drops, against its like.", holds = "number", min = 0, default = 1 }
)
exile.declare.field("item", "stats", stats_field("What it gives while it is worn."))
exile.declare.field("item", "scaled", stats_field("What it gives at level 1; this grows with its level."))
exile.declare.field(
  "item",
  "unique",
  { doc = "Whether it is one of a kind, with no affixes.", holds = "boolean", default = false }
)
exile.declare.field(
  "item",
  "currency",
  { doc = "Whether it takes no room in the bag.", holds = "boolean", default = false }
)
exile.declare.field("item", "price", {
  doc = "What the bazaar asks for a currency; nil if it has none.",
  holds = "integer",
  min = 1,
  optional = true,
})
exile.declare.field(
  "item",
  "about",
  { doc = "A line at the foot of its tooltip.", holds = "text", default = "" }
)

exile.declare.field(
  "item",
  "modifiers",
  { doc = "What it gives beside its stats.", holds = "list", each = { holds = "modifier" }, default = {} }
)
exile.declare.field("item", "rolls", {
  doc = "The stats of a unique item that differ from one copy to the next.",
  holds = "map",
  of = "stat",
  each = {
    doc = "The range of a stat.",
    holds = "record",
    fields = {
      min = { doc = "The worst value.", holds = "number" },
      max = { doc = "The best value.", holds = "number" },
    },
  },
  default = {},
})
exile.declare.field(
  "item",
  "set",
  { doc = "The set that it is a piece of.", holds = "id", of = "set", optional = true }
)

exile.declare.kind("set", {
  doc = "Items that give more when several of them are worn.",
  fields = {
    name = { doc = "What players read.", holds = "text" },
    bonuses = {
      doc = "What it gives.",
      holds = "list",
      each = {
        doc = "One bonus of a set.",
        holds = "record",
        fields = modifiers.with_fields({
          pieces = { doc = "How many different pieces it needs.", holds = "integer", min = 1 },
        }),
      },
    },
  },
})

exile.declare.kind("affix_family", {
  doc = "A kind of affix, which a player can ask the forge for.",
  fields = {
    name = { doc = "What players read.", holds = "text" },
    order = { doc = "Its place among the others.", holds = "number", default = 100 },
  },
})

exile.declare.kind("affix", {
  doc = "A property that magic and rare items roll. One item has no stat twice.",
  fields = {
    name = { doc = "What it adds to a magic item's name.", holds = "text" },
    naming = {
      doc = "A magic item's whole name, with `{1}` for the rest of it. It lets a translation put the words in another order.",
      holds = "text",
      optional = true,
    },
    side = {
      doc = "Which end of the name. An item has three of each at most.",
      holds = "choice",
      choices = { "prefix", "suffix" },
    },
    family = {
      doc = "Without one, no craft can choose it.",
      holds = "id",
      of = "affix_family",
      optional = true,
    },
    stat = { doc = "What it gives.", holds = "id", of = "stat" },
    form = {
      doc = "How it changes that stat.",
      holds = "choice",
      choices = { "added", "increased", "more" },
      default = "added",
    },
    tags = { doc = "As a modifier's.", holds = "list", each = { holds = "text" }, default = {} },
    when = { doc = "As a modifier's.", holds = "id", of = "condition", optional = true },
    fits = {
      doc = "The slots that can have it.",
      holds = "list",
      each = { holds = "choice", of = "slot" },
    },
    style = {
      doc = "A weapon can have it only if it is of this style.",
      holds = "id",
      of = "style",
      optional = true,
    },
    weight = { doc = "How often it is rolled, against the others.", holds = "number", min = 0, default = 1 },
    tiers = {
      doc = "Its strengths, the weakest first.",
      holds = "list",
      each = {
        doc = "One strength of an affix.",
        holds = "record",
        fields = {
          level = {
            doc = "The lowest level of an item that rolls it.",
            holds = "integer",
            min = 1,
            default = 1,
          },
          min = { doc = "The worst value.", holds = "number" },
          max = { doc = "The best value.", holds = "number" },
        },
      },
    },
    curses = {
      doc = 'On a map: who gets the stat. With "map" nobody does, and rules ask `map_stat` for it.',
      holds = "choice",
      choices = { "monsters", "heroes", "map" },
      default = "monsters",
    },
    reward = { doc = "On a map: the percent that it adds to loot.", holds = "number", min = 0, default = 0 },
  },
})

exile.declare.kind("craft", {
  doc = "What the forge can do to an item.",
  fields = {
    name = { doc = "What players read.", holds = "text" },
    about = { doc = "What it does, for players.", holds = "text" },
    currency = { doc = "What it is paid with.", holds = "id", of = "item" },
    cost = { doc = "How many.", holds = "integer", min = 0, default = 1 },
    potential = { doc = "How much of the item's potential it uses.", holds = "integer", min = 0, default = 0 },
    chooses = {
      doc = "Lets the player choose a family: one that the item could get an affix of, or one that it has.",
      holds = "choice",
      choices = { "absent", "present" },
      optional = true,
    },
    seals = { doc = "Whether no craft can follow it.", holds = "boolean", default = false },
    order = { doc = "Its place among the others.", holds = "number", default = 100 },
    needs = {
      doc = "What the item must have: room for an affix, any affix, or one that could be better.",
      holds = "choice",
      choices = { "room", "affix", "flaw" },
    },
    apply = {
      doc = "Returns the item's affixes as they are afterwards.",
      holds = "function",
      signature = "fun(item: exile.Entity, affixes: base.Rolled[], family: string?): base.Rolled[]",
      returns = {
        holds = "list",
        each = {
          holds = "record",
          fields = {
            id = { holds = "text" },
            tier = { holds = "integer", min = 1 },
            luck = { holds = "number", min = 0, max = 1 },
          },
        },
      },
    },
  },
})
