-- A seeded random number generator, for rolls that must come out the same when they are made again.

local tables = require("lib.tables")

---@class base.Dice
---@field unit fun(): number # From 0 up to 1.
---@field between fun(low: integer, high: integer): integer
---@field pick fun(options: table[]): any # By each option's `weight`, 1 if it has none.

-- Park and Miller's generator: its products stay exact in a double.
local MODULUS = 2147483647
local MULTIPLIER = 48271

---@param seed number
---@param stream integer Tells apart the sequences that come from one seed.
---@return base.Dice
return function(seed, stream)
  local state = (seed % MODULUS * 7919 + stream * stream * 104729) % (MODULUS - 1) + 1

  ---@return number
  local function unit()
    state = state * MULTIPLIER % MODULUS
    return state / MODULUS
  end

  -- Neighbouring seeds give similar first numbers, so those are skipped.
  unit()
  unit()

  return {
    unit = unit,
    between = function(low, high)
      return low + math.floor(unit() * (high - low + 1))
    end,
    pick = function(options)
      return tables.pick_weighted(options, unit())
    end,
  }
end
