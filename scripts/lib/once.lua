---Wraps a function of the definitions, which never change in play, so that it runs only when first asked.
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
