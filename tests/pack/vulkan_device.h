// Mesa's lavapipe under Khronos's validation layer, with the few helpers that a test needs. Failures throw Error.
#pragma once

#include "core/base/bytes.h"

#include <vulkan/vulkan.h>

#include <functional>
#include <string>

namespace nacre::test {

struct VulkanBuffer {
    VkBuffer handle = VK_NULL_HANDLE;
    std::span<std::uint8_t> bytes; ///< Mapped.
};

struct VulkanImage {
    VkImage handle = VK_NULL_HANDLE;
    VkImageView view = VK_NULL_HANDLE;
    VkFormat format = VK_FORMAT_UNDEFINED;
    VkExtent2D size{};
    VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
    VkImageSubresourceRange whole{};
};

/// What it makes lives as long as it does. It enables no feature but dynamic rendering and the BC formats.
class VulkanDevice {
public:
    VulkanDevice();

    VkDevice handle() const { return m_device; }
    /// Each warning and error so far.
    const std::string& complaints() const { return m_complaints; }

    /// With a pair such as vkCreateSampler and vkDestroySampler.
    template <typename Info, typename Handle, typename Destroy>
    Handle make(VkResult (*create)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*), Destroy destroy,
                const std::type_identity_t<Info>& info) {
        Handle made = VK_NULL_HANDLE;
        check(create(m_device, &info, nullptr, &made));
        m_cleanUp.add([this, destroy, made] { destroy(m_device, made, nullptr); });
        return made;
    }

    VulkanBuffer buffer(ByteView bytes, VkBufferUsageFlags usage);
    VulkanImage image(const VkImageCreateInfo& info, VkImageAspectFlags aspects, VkImageLayout layout);
    /// Also makes earlier writes visible.
    void transition(const VulkanImage& image, VkImageLayout from, VkImageLayout to);
    /// Records, submits and waits.
    void run(const std::function<void(VkCommandBuffer)>& record);
    void check(VkResult result) const;

private:
    /// Runs its steps when it ends, the last first.
    class CleanUp {
    public:
        ~CleanUp();
        void add(std::function<void()> step) { m_steps.push_back(std::move(step)); }

    private:
        std::vector<std::function<void()>> m_steps;
    };

    VkInstance makeInstance();
    VkDeviceMemory allocate(const VkMemoryRequirements& needs);

    std::string m_complaints;
    VkDevice m_device = VK_NULL_HANDLE;
    VkQueue m_queue = VK_NULL_HANDLE;
    VkCommandPool m_commands = VK_NULL_HANDLE;
    CleanUp m_cleanUp;
};

} // namespace nacre::test
