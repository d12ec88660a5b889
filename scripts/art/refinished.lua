-- The models that are another one in a finish: those of bases, of unique items on the ground, and of both as worn.

local Builder = require("art.kit.builder")
local finishes = require("art.kit.finishes")
local item_finishes = require("gear.item_finishes")
local loot_model = require("art.props.loot_model")
local ornaments = require("art.props.ornaments")
local outfit = require("art.hero.outfit")

-- The models of bases, without `loot_`, each with the one that it copies and its finish.
local BASES = {
  bronze_mace = { "mace", "bronze" },
  ember_sword = { "weapon", "ember" },
  black_axe = { "axe", "black" },
  star_sword = { "weapon", "shadow" },
  horn_bow = { "bow", "bone" },
  storm_bow = { "war_bow", "storm" },
  moon_bow = { "war_bow", "silver" },
  frost_staff = { "staff", "frost" },
  brand_staff = { "staff", "ember" },
  black_crook = { "crook", "shadow" },
  war_quiver = { "quiver", "blood" },
  barbed_quiver = { "quiver", "black" },
  violet_hood = { "hood", "shadow" },
  bronze_helmet = { "helmet", "bronze" },
  black_helmet = { "helmet", "black" },
  blue_coat = { "jerkin", "frost" },
  bronze_armour = { "armour", "bronze" },
  black_armour = { "armour", "black" },
  steel_gloves = { "gloves", "steel" },
  steel_boots = { "boots", "steel" },
  sash = { "belt", "blood" },
  silver_amulet = { "amulet", "frost" },
  iron_ring = { "ring", "black" },
  red_ring = { "ring", "blood" },
  yellow_ring = { "ring", "gilded" },
  blue_flask = { "flask", "frost" },
  green_flask = { "flask", "venom" },
  grey_flask = { "flask", "steel" },
  amber_flask = { "flask", "ember" },
}

for id, base in exile.sorted_pairs(BASES) do
  local model = finishes.apply(loot_model.built["loot_" .. base[1]], base[2])
  model.atlas = "gear"
  exile.define.model("loot_" .. id, model)
end

---The middle of a model's height, and half of that height.
---@param model exile.ModelFields
---@return number
local function half_height(model)
  local top = 0
  for _, part in ipairs(model.parts) do
    top = math.max(top, part.at[3], part.to and part.to[3] or 0)
  end
  return top / 2 + 0.025
end

---@param id string
---@param refinish base.Refinish
local function define_unique(id, refinish)
  local body = Builder.new(finishes.apply(loot_model.built["loot_" .. refinish[3]], refinish[2]))
  local colors, half = finishes.COLORS[refinish[2]], half_height(body.model)
  body.model.atlas = "uniques"
  body.model.materials.light = { color = colors.gem, bump = 0, gloss = 1, glow = 0.55 }
  body.model.materials.trim = { color = colors.trim, bump = 0, gloss = 0.8, metal = 0.4 }
  body:within({ at = { -0.1, 0, half * 1.1 }, turn = { 0, -22, 0 }, scale = half * 1.1 }, function()
    ornaments[refinish[4]](body)
  end)
  exile.define.model("loot_" .. id, body.model)
end

for place, items in exile.sorted_pairs(item_finishes) do
  for id, refinish in exile.sorted_pairs(items) do
    for _, cut in ipairs(refinish[1] and { "", place == "body" and "_woman" or nil } or {}) do
      exile.define.model(
        "hero_" .. id .. cut,
        finishes.apply(outfit.built["hero_" .. refinish[1] .. cut], refinish[2])
      )
    end
    if refinish[3] then
      define_unique(id, refinish)
    end
  end
end
