using System.Collections.Generic;
using System.Text;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    // What a language model is told, and what it may answer. Pass the same Turn to each call of one exchange.
    public readonly unsafe partial struct Character
    {
        private delegate Status TurnWriter(
            mien_world* world, mien_character who, mien_turn* turn, byte* buffer, nuint capacity, nuint* size);

        /// <summary>
        /// One sentence that tells how it feels. By default it is toward "player", and in its own language.
        /// </summary>
        public Description Describe(string? toward = null, string? language = null) => Describe(null, toward, language);

        /// <summary>Its verbs, on offer or not.</summary>
        public List<VerbOffer> ListVerbs(Turn? turn = null, List<VerbOffer>? list = null)
        {
            using Call call = World.Enter();
            mien_turn* native = Turn.ToNative(call, turn);
            Room<mien_verb_offer> room = call.ListRoom<mien_verb_offer>();
            Status status;
            do status = mien_list_verbs(call.World, Handle, native, room.Data, room.Capacity, &room.Count);
            while (call.Enlarge(status, ref room, Id));
            list = Call.Emptied(list);
            foreach (ref readonly mien_verb_offer each in room.Items) list.Add(new VerbOffer(call, each));
            return list;
        }

        /// <summary>A number that changes when the grammar and the schema would, for caching them.</summary>
        public ulong GetOfferRevision(Turn? turn = null)
        {
            using Call call = World.Enter();
            ulong revision;
            Check(mien_offer_revision(call.World, Handle, Turn.ToNative(call, turn), &revision));
            return revision;
        }

        /// <summary>The replies that are allowed now, as llama.cpp's GBNF.</summary>
        public string WriteGrammar(Turn? turn = null) => Write(mien_write_grammar, turn);

        /// <summary>The replies that are allowed now, as a JSON Schema.</summary>
        public string WriteSchema(Turn? turn = null) => Write(mien_write_schema, turn);

        /// <summary>One part of the messages, for a game that puts a prompt together itself. It may be empty.</summary>
        public string WritePersona(Turn? turn = null) => Write(mien_write_persona, turn);

        /// <summary>Another part, which tells the model the verbs and the form of a reply.</summary>
        public string WriteInstructions(Turn? turn = null) => Write(mien_write_instructions, turn);

        /// <summary>All that a model is told for one reply.</summary>
        public List<TurnMessage> WriteMessages(Talk talk, Turn? turn = null)
        {
            using Call call = World.Enter();
            mien_turn* native = Turn.ToNative(call, turn);
            mien_talk said = talk.ToNative(call);
            Room<byte> text = call.TextRoom();
            Room<mien_turn_message> room = call.ListRoom<mien_turn_message>();
            Status status;
            do
            {
                status = mien_write_messages(
                    call.World, Handle, native, &said, text.Data, text.Capacity, &text.Count,
                    room.Data, room.Capacity, &room.Count);
            }
            while (call.Enlarge(status, ref text, Id) | call.Enlarge(status, ref room, Id));
            var messages = new List<TurnMessage>();
            foreach (mien_turn_message each in room.Items)
            {
                messages.Add(new(NewString(each.role), NewString(each.text)));
            }
            return messages;
        }

        /// <summary>The same as one text.</summary>
        public string WriteTurn(Talk talk, Turn? turn = null)
        {
            using Call call = World.Enter();
            mien_turn* native = Turn.ToNative(call, turn);
            mien_talk said = talk.ToNative(call);
            Room<byte> text = call.TextRoom();
            Status status;
            do status = mien_write_turn(call.World, Handle, native, &said, text.Data, text.Capacity, &text.Count);
            while (call.Enlarge(status, ref text, Id));
            return Encoding.UTF8.GetString(text.Items);
        }

        /// <summary>
        /// Checks a model's reply against what is on offer now, and carries out what the catalog says of its verb. A
        /// model may say anything, so a refusal is in the result and does not throw. It changes nothing.
        /// </summary>
        public Reply AcceptReply(string text, Turn? turn = null)
        {
            using Call call = World.Enter();
            mien_turn* native = Turn.ToNative(call, turn);
            // It throws for a bad turn or a stale character, which are the game's faults and not the model's.
            Check(mien_offer_revision(call.World, Handle, native, null));
            mien_text answer = call.Arena.Speech(text);
            byte* buffer = call.Arena.Take<byte>(answer.size);
            var reply = new mien_reply { struct_size = SizeOf<mien_reply>() };
            Status status;
            do status = mien_accept_reply(call.World, Handle, native, answer, buffer, answer.size, &reply);
            while (status != Status.Ok && World.MakeRoom(status));
            return new Reply(call, status, reply);
        }

        private Description Describe(string? thought, string? toward, string? language)
        {
            using Call call = World.Enter();
            var options = new mien_describe_options
            {
                struct_size = SizeOf<mien_describe_options>(),
                toward = call.Text(toward),
                language = call.Text(language),
            };
            var said = new mien_description { struct_size = SizeOf<mien_description>() };
            Room<byte> text = call.TextRoom();
            Status status;
            do
            {
                status = thought == null
                    ? mien_describe(call.World, Handle, &options, text.Data, text.Capacity, &said)
                    : mien_describe_thought(
                        call.World, Handle, call.Text(thought), &options, text.Data, text.Capacity, &said);
                text.Count = said.size;
            }
            while (call.Enlarge(status, ref text, Subject(status, thought)));
            return new Description(call, World.Strings.Get(text.Items), said);
        }

        private string Write(TurnWriter write, Turn? turn)
        {
            using Call call = World.Enter();
            mien_turn* native = Turn.ToNative(call, turn);
            Room<byte> text = call.TextRoom();
            Status status;
            do status = write(call.World, Handle, native, text.Data, text.Capacity, &text.Count);
            while (call.Enlarge(status, ref text, Id));
            return Encoding.UTF8.GetString(text.Items);
        }
    }
}
