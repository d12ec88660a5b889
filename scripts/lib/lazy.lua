---Returns a function that calls `build` on first use and caches its result. For values derived from definitions,
---which never change in play.
---@generic T
---@param build fun(): T
---@return fun(): T
return function(build)
  local built = nil
  return function()
    built = built or build()
    return built
  end
end
