-- The fields of gear and maps, and the kinds `affix` and `craft`.

local SLOTS = { "weapon", "helmet", "body", "gloves", "boots", "belt", "amulet", "ring", "map" }

---@param doc string
---@return exile.FieldSpec
local function stats_field(doc)
  return { doc = doc, holds = "map", of = "stat", each = { holds = "number" }, default = {} }
end

exile.declare.field("item", "slot", {
  doc = "Where it is worn. An item with a slot drops by itself, and has a rarity.",
  holds = "choice",
  choices = SLOTS,
  optional = true,
})
exile.declare.field(
  "item",
  "style",
  { doc = "A weapon's style.", holds = "id", of = "style", optional = true }
)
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
    stat = { doc = "What it gives.", holds = "id", of = "stat" },
    fits = {
      doc = "The slots that can have it.",
      holds = "list",
      each = { holds = "choice", choices = SLOTS },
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
      doc = "On a map: who gets the stat.",
      holds = "choice",
      choices = { "monsters", "heroes" },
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
    needs = {
      doc = "What the item must have: room for an affix, any affix, or one that could be better.",
      holds = "choice",
      choices = { "room", "affix", "flaw" },
    },
    apply = {
      doc = "Returns the item's affixes as they are afterwards.",
      holds = "function",
      signature = "fun(item: exile.Entity, affixes: base.Rolled[]): base.Rolled[]",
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
