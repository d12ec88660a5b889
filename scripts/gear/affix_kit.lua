-- What the affixes of gear and of maps are both made with.

local affix_kit = {}

---One tier for each level, which together divide the range from `worst` to `best` evenly.
---@param levels integer[]
---@param worst number
---@param best number
---@return exile.AffixTiers[]
function affix_kit.tiers(levels, worst, best)
  local all = {}
  local step = (best - worst) / #levels
  for tier, level in ipairs(levels) do
    all[tier] = { level = level, min = worst + step * (tier - 1), max = worst + step * tier }
  end
  return all
end

---@param name string One that begins with "of" is a suffix.
---@return string id
---@return "prefix"|"suffix" side
---@return string naming
function affix_kit.id_and_side(name)
  local id = name:lower():gsub("'", ""):gsub(" ", "_")
  local side = name:find("^of ") and "suffix" or "prefix"
  return id, side, side == "prefix" and name .. " {1}" or "{1} " .. name
end

return affix_kit
