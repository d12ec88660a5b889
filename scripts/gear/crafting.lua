-- Gold, the three crafting currencies, and what the forge does with those.

local counters = require("gear.counters")
local craft_info = require("gear.craft_info")
local defs = require("lib.defs")
local inventory = require("gear.inventory")
local item_info = require("gear.item_info")
local requests = require("rules.requests")
local rolling = require("gear.rolling")
local tables = require("lib.tables")

exile.declare.event("item_crafted", {
  doc = "The forge has changed an item.",
  fields = {
    hero = { doc = "Who paid for it.", holds = "entity" },
    item = { doc = "The item, as it is now.", holds = "entity" },
    craft = { doc = "What was done.", holds = "id", of = "craft" },
  },
})

exile.define.item("gold", {
  name = "Gold",
  about = "Pays for wares at the bazaar, and for refunding passives.",
  model = "loot_gold",
  color = "#f5c542",
  beam = false,
  stackable = true,
  magnetic = true,
  currency = true,
  weight = 0,
})

---@param id string
---@param fields exile.ItemTypeFields
local function currency(id, fields)
  fields.extends = "gold"
  fields.model = "loot_" .. id
  fields.beam = true
  exile.define.item(id, fields)
end

currency("bloodstone", {
  name = "Bloodstone",
  about = "At the forge, adds an affix to an item.",
  color = "#ff6b7a",
  weight = 4,
  price = 220,
})
currency("bone_relic", {
  name = "Bone Relic",
  about = "At the forge, removes an affix from an item, or replaces them all.",
  color = "#f0e4c8",
  weight = 3,
  price = 160,
})
currency("dust", {
  name = "Dust",
  about = "Comes from salvaging items. At the forge, improves an item's weakest affix, or seals the item.",
  color = "#b8a8e8",
  weight = 3,
  price = 12,
})

exile.define.craft("augment", {
  name = "Augment",
  about = "Adds a random affix. A third affix makes the item rare.",
  order = 1,
  currency = "bloodstone",
  potential = 2,
  needs = "room",
  apply = function(item, affixes)
    rolling.add_affix(item, affixes, craft_info.max_tier)
    return affixes
  end,
})

exile.define.craft("imbue", {
  name = "Imbue",
  about = "Adds an affix of the kind that you choose.",
  order = 2,
  currency = "bloodstone",
  cost = 2,
  potential = 3,
  needs = "room",
  chooses = "absent",
  apply = function(item, affixes, family)
    local options = craft_info.addable(item.definition, item.level, affixes, family)
    local affix = tables.pick_weighted(options, exile.random("gear"))
    affixes[#affixes + 1] = affix and rolling.affix(affix, craft_info.max_tier(affix, item.level))
    return affixes
  end,
})

exile.define.craft("excise", {
  name = "Excise",
  about = "Removes one affix of the kind that you choose.",
  order = 3,
  currency = "bone_relic",
  potential = 2,
  needs = "affix",
  chooses = "present",
  apply = function(_, affixes, family)
    local places = {}
    for index, rolled in ipairs(affixes) do
      local affix = item_info.affix(rolled)
      places[#places + 1] = affix and affix.family == family and index or nil
    end
    table.remove(affixes, places[exile.random("gear", #places)])
    return affixes
  end,
})

exile.define.craft("temper", {
  name = "Temper",
  about = "Raises the weakest affix by a tier, or else to its best value. The forge never makes the best tier.",
  order = 4,
  currency = "dust",
  cost = 15,
  potential = 1,
  needs = "flaw",
  apply = function(item, affixes)
    local weakest = affixes[craft_info.weakest_affix(affixes, item.level)]
    if weakest.tier < craft_info.max_tier(exile.get.affix(weakest.id), item.level) then
      weakest.tier = weakest.tier + 1
    else
      weakest.luck = 1
    end
    return affixes
  end,
})

exile.define.craft("reforge", {
  name = "Reforge",
  about = "Replaces all affixes with random ones.",
  order = 5,
  currency = "bone_relic",
  potential = 3,
  needs = "affix",
  apply = function(item, affixes)
    return rolling.affixes(item, #affixes, craft_info.max_tier)
  end,
})

exile.define.craft("seal", {
  name = "Seal",
  about = "The last step. It adds a mighty Doom, perfects every value, or destroys an affix: one chance in three each.",
  order = 6,
  currency = "dust",
  cost = 60,
  needs = "affix",
  seals = true,
  apply = function(item, affixes)
    local fate, hero = exile.random("gear", 3), assert(item.carrier)
    local dooms = defs.list("affix", function(affix)
      return affix.family == "base:doom"
    end)
    if fate == 1 and dooms[1] then
      affixes[#affixes + 1] = rolling.affix(dooms[exile.random("gear", #dooms)], 1)
      hero:notify("A Doom settles on it")
    elseif fate == 3 then
      table.remove(affixes, exile.random("gear", #affixes))
      hero:notify("An affix burns away")
    else
      for _, rolled in ipairs(affixes) do
        rolled.luck = 1
      end
      hero:notify("Every value is now at its best")
    end
    return affixes
  end,
})

exile.define.prop("anvil", {
  name = "Forge",
  model = "anvil",
  radius = 0.5,
  light = { color = "#ff8a1e50", radius = 2.2 },
  landmark = "#ff9a3c",
  prompt = "Craft",
  on_use = function(anvil, hero)
    counters.open(hero, anvil, "forge")
  end,
})

requests.on("base_craft", function(hero, data)
  local craft = defs.find("craft", data.craft)
  local item = inventory.find(hero, data.item) or inventory.find_worn(hero, data.item)
  if not (craft and item and counters.is_at(hero, "forge")) then
    return "To craft, use the forge in the hideout"
  end
  local refusal = craft_info.refusal(craft, item.definition, item.level, item.data.roll)
  if refusal then
    return refusal
  end
  local families = craft_info.families(craft, item.definition, item.level, item.data.roll)
  if item.data.locked and craft.needs == "affix" then
    return item_info.LOCKED
  elseif craft.chooses and not tables.contains(families, defs.find("affix_family", data.family)) then
    return "Choose a kind of affix"
  elseif hero:count_of(craft.currency) < craft.cost then
    return "You need more " .. exile.get.item(craft.currency).name
  end
  local old_affixes = item.data.roll and item.data.roll.affixes or {}
  local affixes = craft.apply(item, { unpack(old_affixes) }, craft.chooses and data.family)
  if affixes then
    hero:take(craft.currency, craft.cost)
    local roll = item.data.roll or {}
    roll.spent = item.definition.slot ~= "map" and (roll.spent or 0) + craft.potential or nil
    roll.is_sealed = craft.seals or nil
    item.data.roll = roll
    rolling.set_affixes(item, affixes)
    hero.zone:play("forged", hero.data.counter.prop.at)
    exile.emit("item_crafted", { hero = hero, item = item, craft = craft.id })
  end
  return nil
end)
