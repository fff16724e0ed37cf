using System.Collections.Generic;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    // `about` is any target, or null for no one.
    public readonly unsafe partial struct Character
    {
        public void Remember(string thought, string? about = null)
        {
            using Call call = World.Enter();
            while (Retry(call, mien_remember(call.World, Handle, call.Text(thought), call.Text(about)), thought)) { }
        }

        /// <summary>With no target, it drops every copy.</summary>
        public void ForgetThought(string thought, string? about = null)
        {
            using Call call = World.Enter();
            Status status;
            do status = mien_forget_thought(call.World, Handle, call.Text(thought), call.Text(about));
            while (Retry(call, status, thought));
        }

        /// <summary>The newest first.</summary>
        public List<Thought> ListThoughts(List<Thought>? list = null)
        {
            using Call call = World.Enter();
            Room<mien_thought> room = call.ListRoom<mien_thought>();
            Status status;
            do status = mien_list_thoughts(call.World, Handle, room.Data, room.Capacity, &room.Count);
            while (call.Enlarge(status, ref room, Id));
            list = Call.Emptied(list);
            foreach (ref readonly mien_thought each in room.Items) list.Add(new Thought(call, each));
            return list;
        }

        /// <summary>What all copies of a thought about one target do to each value just now.</summary>
        public List<ThoughtAmount> ListThoughtAmounts(
            string thought, string? about = null, List<ThoughtAmount>? list = null)
        {
            using Call call = World.Enter();
            mien_text name = call.Text(thought), target = call.Text(about);
            Room<mien_thought_amount> room = call.ListRoom<mien_thought_amount>();
            Status status;
            do
            {
                status = mien_list_thought_amounts(
                    call.World, Handle, name, target, room.Data, room.Capacity, &room.Count);
            }
            while (call.Enlarge(status, ref room, Subject(status, thought)));
            list = Call.Emptied(list);
            foreach (ref readonly mien_thought_amount each in room.Items) list.Add(new ThoughtAmount(call, each));
            return list;
        }

        /// <summary>A thought's text. The default language is the character's.</summary>
        public Description DescribeThought(string thought, string? about = null, string? language = null) =>
            Describe(thought ?? "", about, language);
    }
}
